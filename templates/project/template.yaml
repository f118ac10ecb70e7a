# What a project gets for everything that it leaves out. Mappings merge by key, so a spec can
# reword one step. The code of each step is in code.yaml.
minutes: 100

opening:
  - >-
    A {bold(nearest-neighbor classifier)} stores examples whose classes are known. To classify a new
    sample, it finds the {bold(k)} examples at the shortest straight-line distance and takes their
    vote. You will build one with scikit-learn, measure how often it is right, and improve it.
  - >-
    Open {bold(starter.ipynb)} and run its cells in order, adding your own code where it asks.
    Write each accuracy as a count and a percentage, such as 7/8 (87.5%). Two rules keep your
    results honest:
  - style: step
    text: "{bold(Fit on training rows only.)} That goes for the scaler as well as the classifier."
  - style: step
    text: >-
      {bold(Never choose k by its test score.)} Steps 4 to 8 use the test rows to explore. Your final
      k comes from cross-validation on the training rows, in step 9.

steps:
  count:
    title: Meet the data
    task: >-
      Load the data. Each row of X is a {bold(sample)}, each column is a {bold(feature)}, and y
      holds each sample’s {bold(class)}. Count them.
    question: >-
      A lazy program ignores the features and always gives the most common class. How often would it
      be right on the {first} data?
    sample: "{baseline} of the time. A classifier is only useful if it does better than that."
    lines: 1
  plot:
    title: Plot pairs of features
    task: >-
      For the {first} data, draw a scatter plot of each pair among {plotted}, with a different marker
      for each class.
    question: Which pair separates the classes best? Which classes, if any, overlap?
    sample: >-
      Judged by cross-validation on the points shown, the best pair is {best_pair}. Classes overlap
      where their shapes mingle in the plots.
    accept: Any pair, with a reason that its plot bears out.
  split:
    title: Set aside a test set
    task: >-
      Keep 70% of the rows for {bold(training)} and 30% for {bold(testing)}. The split is
      {bold(stratified)}: each class has about the same share of both parts. {split_rule}
    question: Why must the test rows be kept out of training?
    sample: >-
      The test is meant to show how the model does on samples that it has never met. A stored row
      would find itself as its own nearest neighbor, so the score would be too high.
  accuracy:
    title: Train and test
    task: >-
      Fit a classifier with k = {k} to the {first} training rows, using the {bold(raw)} values as they
      were measured. {bold(Accuracy)} is the share of test rows that it gets right.
    question: By how many percentage points would one more mistake lower the accuracy?
    sample: "About {one_row} points. A difference of that size between two models could be luck."
    lines: 1
  sweep:
    title: Try every k
    task: >-
      Repeat step 4 for each k from 1 to {largest_k}, and plot accuracy against k. Then score k = 1
      on its own training rows.
    question: >-
      With k = 1, compare the training score with the test score. Which one tells you how good the
      model is, and why?
    sample: >-
      It scores {training_accuracy} on the training rows and {accuracy_at_1} on the test rows. Only
      the test score counts: each training row is at distance 0 from itself, so it is just looked up.
  confusion:
    title: Look at the mistakes
    task: >-
      For k = {k}, fill in the test set’s {bold(confusion matrix)}: a row for each true class, a column
      for each answer.
    question: Which classes get mixed up, if any? Do your scatter plots explain it?
    sample: "{mistakes} Mistakes are likeliest where the classes overlap in the plots."
  unscaled:
    title: Compare the features’ scales
    task: >-
      For the {last} training rows, find each feature’s {bold(standard deviation)}, a measure of how
      far its values spread. Then test a classifier with k = {k} on these raw values.
    question: Which feature has the most say in which neighbors are nearest? Why?
    sample: >-
      The one with the widest spread, {widest}. Distance adds up squared gaps, and on average this
      feature supplies {widest_share} of the total, whether or not it tells the classes apart.
  scaled:
    title: Standardize
    task: >-
      To {bold(standardize)} a feature, subtract its mean and divide by its standard deviation. Take
      both from the training rows only: a {bold(pipeline)} does that for you. Test again with
      k = {k}, then plot raw and standardized accuracy against k.
    question: What did standardizing change? Why must the scaler not see the test rows?
    sample: >-
      {scaling_effect} Every feature now has an equal say. The test rows stand for future samples,
      so nothing may be learned from them, not even a mean.
    lines: 3
  validate:
    title: Cross-validate, and choose k
    task:
      - >-
        {bold(Cross-validation)} cuts the training rows into five {bold(folds)}, and tests on each
        fold in turn after training on the other four. Record the five scores for k = {k}, their
        mean, and their {bold(spread)} (standard deviation), to three decimals.
      - >-
        Then, for the standardized {last} data, find the k from 1 to {largest_k} with the highest
        mean. If several are level, take the smallest. Fit that model to all the training rows and
        test it once.
    question: Why is this a fairer way to choose k than taking the best test score?
    sample: >-
      The best of {largest_k} test scores is partly luck, so it overstates how the model will do on
      new samples. Cross-validation leaves the test rows out of the choice, and averages five scores
      instead of trusting one.
  report:
    title: Write your report
    task: >-
      Write about two pages for a reader who has not seen this handout. Report the figures that you
      got, even where they disappoint. Hand it in with your notebook. The marks are in brackets.

report:
  data:
    title: Data
    text: What was measured, your counts, and one labeled scatter plot.
    marks: 3
    sample: The counts of step 1, a plot with named axes and a legend, and a sentence about it.
  method:
    title: Method
    text: How the classifier decides, and how you split and scaled the data.
    marks: 4
    sample: >-
      Distance, the k nearest and the vote; a stratified 70/30 split; a scaler fitted on the training
      rows only.
  results:
    title: Results
    text: Accuracy against k, a confusion matrix, and the effect of standardizing.
    marks: 5
    sample: "Figures that match this key, with counts. {scaling_effect}"
  model:
    title: Final model
    text: Your k, how you chose it, its mean and spread, and its one test score.
    marks: 5
    sample: >-
      k = {chosen_k} by cross-validation, with {chosen_mean}, and {final} on the test rows. No more
      than 2 marks if k was chosen by its test score.
  limits:
    title: Limits
    text: Two reasons why the model might do worse on new samples.
    marks: 3
    sample: >-
      For example: few test rows, a single split, overlapping classes, or samples from only one place
      and time.

oral:
  k:
    text: What does k mean? What would happen if it were as large as the training set?
    sample: >-
      It is the number of nearest examples that vote. If they all voted, every sample would get the
      same answer: the most common class.
  scaling:
    text: Why can scaling change the answers, when it adds no new information?
    sample: >-
      It changes which examples are nearest. A feature with a wide spread can swamp the others. In the
      raw {last} data, {widest} supplies {widest_share} of the squared distance.
  overfitting:
    text: What is overfitting, and why is k = 1 prone to it?
    sample: >-
      Following the accidents of the training rows instead of the general pattern. With k = 1, one
      odd or mislabeled example decides every sample near it. A larger k can outvote it.
  confusion:
    text: What does a confusion matrix show that accuracy hides?
    sample: >-
      Which classes are taken for which. Right answers lie on the diagonal, and every other cell
      counts one kind of mistake.

extension:
  text: >-
    Cross-validate your final model again, leaving out one feature at a time. Which feature does it
    need most? Judge by the mean and the spread.
  sample: >-
    The one whose loss lowers the mean most. A change smaller than the spread is weak evidence, and
    dropping a useless feature can even raise the mean.
  accept: Any conclusion that follows from cross-validation on the training rows.

teacher:
  goal: >-
    Students train and test a nearest-neighbor classifier, explain what scaling does, and choose k
    without using the test set.
  preparation: Fifteen minutes, to try the notebook on one student computer.
  technology: >-
    A computer for each student or pair, with Python, Jupyter, scikit-learn and matplotlib. Once
    those are installed, no network is needed.
  independence: >-
    Students need to know Python’s variables and loops. You do not: the answer key has every figure
    that should appear on their screens.
  materials: "Give students {student_files}. Keep worked.py, the full solution, to yourself."
  background: >-
    The program keeps a table of examples whose classes are known. Given a new sample, it finds the
    k most similar examples and lets them vote. Students hide 30% of the table from it, and count how
    many of those rows it gets right. The rest of the project is about making that test fair.
  before_the_bell:
    - "Put {student_files} where students can make their own copies, in one folder each."
    - >-
      On one student computer, open the notebook and run its first two cells. If a package is
      missing, the command to install them all is: pip install notebook scikit-learn matplotlib
  board:
    - "{bold(Open)} starter.ipynb. Shift+Enter runs a cell. Fill in the handout as you go."
    - "{bold(Rule 1.)} Fit on training rows only. {bold(Rule 2.)} Never choose k by its test score."
  script: >-
    “If I gave you the exam questions and their answers to study, your mark would not tell me much.
    It is the same for a program that learns from examples. Today you will build one, hide some of
    the data from it, and find out how good it really is. Everyone uses the same split, so your
    numbers should match your neighbor’s. Your explanations should be your own.”
  schedule:
    open:
      minutes: 7
      teacher: Take attendance, hand out the sheets and read the opening script.
      students: Read the opening box, and open the notebook.
    explore:
      minutes: 20
      teacher: Set steps 1 to 3. Check that everyone has {train_rows} training rows for {first}.
      students: Count, plot and split.
    test:
      minutes: 23
      teacher: >-
        Set steps 4 to 6. Step 4 should give {accuracy}. If the project takes two lessons, stop here
        and have students save their notebooks.
      students: Train, test, and try every k.
    scale:
      minutes: 17
      teacher: >-
        Set steps 7 and 8. After a break, students must first run their earlier cells again. Expect
        {unscaled} raw and {scaled} standardized.
      students: Compare raw and standardized features.
    choose:
      minutes: rest
      teacher: >-
        Set step 9. Go around and ask each student one of the oral questions. The key has answers.
      students: Cross-validate, choose k, and answer aloud.
    close:
      minutes: 5
      teacher: Set step 10, the report, as homework. Students keep the handout to write it from.
      students: Save the notebook.
  what_if:
    differs:
      situation: A student’s figure is not the key’s
      response: >-
        See if it is in the range that the key accepts. If not, the last section of the key lists the
        usual causes.
    name-error:
      situation: The screen says NameError
      response: A cell was skipped, or the notebook was reopened. Run every cell from the top.
    no-module:
      situation: The screen says ModuleNotFoundError or FileNotFoundError
      response: >-
        A package is not installed, or a file is not in the notebook’s folder. Pair the student with
        someone whose notebook runs.
    better-k:
      situation: A student finds a k with a better test score than their final model
      response: >-
        That can happen by luck, and it is the point of rule 2. They should keep the k from
        cross-validation, and discuss the difference in the report.
    stuck:
      situation: A student cannot write the code for a step
      response: >-
        Show them that step in worked.py, and ask them to explain each line as they type it. Steps 1,
        3, 4, 7 and 8 make a shorter project.
  notes:
    - Which step did the class reach?
    - Which computers gave trouble?
    - Anything else?
