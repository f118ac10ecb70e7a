# What a lesson gets for each section that it leaves out.
nouns: {item: item, items: items}

opening:
  heading: How the program decides
  text:
    - text: >-
        This program is given no rules about {items}. It stores {example_count} {bold(examples)}
        that a person has labeled {labels}, and describes each by its {bold(features)}: {features}.
        To label a new {item}, it does this:
      when: labels
    - text: >-
        This program is given no formula. It stores {example_count} {bold(examples)} whose values are
        known, and describes each by its {bold(features)}: {features}. To predict the value of a new
        {item}, it does this:
      unless: [labels, ratings]
    - text: >-
        This program predicts a rating that someone has not given. It can look for similar people (rows
        of the table) or for similar {items} (columns). Either way, it does this:
      when: ratings
    - {style: step, text: "{bold(Measure)} it against every example. {distance_rule}", unless: ratings}
    - {style: step, text: "{bold(Compare.)} {distance_rule}", when: ratings}
    - style: step
      text: "{bold(Keep)} the nearest, its {bold(neighbors)}. Each question says how many."
    - {style: step, text: "{bold(Decide.)} {vote_rule}"}

parts:
  measure:
    title: Measure
    when: new_points
    questions:
      distances: {kind: distances, point: each, unless: many_examples}
      shortlist: {kind: shortlist, when: many_examples}
  decide:
    title: Decide
    questions:
      votes: {kind: vote, point: each, k: each, when: new_points}
      score: {kind: score, ask: [accuracy, confusion], when: test_set}
      by-user: {kind: recommend, by: user, when: ratings}
      by-item: {kind: recommend, by: item, when: ratings}
  think:
    title: Think
    questions:
      compare:
        kind: compare
        when: [several_k, new_points]
        text: >-
          Which new {items}, if any, get a different answer when the number of neighbors changes?
          Why can that happen?
        sample: >-
          Using more neighbors brings in examples that are farther away, and they can outweigh the
          nearest one.
        accept: Any reason that says the extra neighbors need not match the nearest.
      newcomer:
        kind: open
        when: ratings
        text: Someone new has rated nothing yet. What can the program predict for them, and why?
        sample: Nothing. They share no ratings with anyone, so the program cannot find neighbors.
        accept: Any answer that says there is nothing to compare.
      mistake:
        kind: open
        unless: ratings
        text: >-
          Suppose one stored example had been recorded wrongly. Which new {items} would suffer most,
          and would using more neighbors help?
        sample: >-
          Those nearest to the wrong example. With one neighbor they copy the mistake. With more,
          the other neighbors can outweigh it.
        accept: Answers that link the harm to being near the wrong example.
      unlike:
        kind: open
        unless: ratings
        text: >-
          A new {item} is very far from every example. What does the program do, and should you
          trust it?
        sample: >-
          It still answers, because some example is always the nearest. The answer is a poor guide,
          since the program has seen nothing like this {item}.
        accept: Both ideas, in any words. It answers anyway, and the examples do not cover the case.

early_finishers:
  invent:
    when: map
    map: true
    text: Invent a new {item} that fits on the plot, and label it as the program would.
    sample: Look the student’s position up on the map of every answer.
    accept: Any position, with distances shown and the answer that the map gives.
  feature:
    unless: ratings
    text: Suggest one more feature to record for each {item}. How could it help, and how could it mislead?
    sample: >-
      A feature helps if {items} that should get the same answer tend to be alike in it. It
      misleads if it has nothing to do with the answer, because it still affects which are nearest.
    accept: Any feature that can be measured or counted, with one reason each way.

challenge:
  text: >-
    Suppose every stored example took part in every decision, however far away, and all counted
    equally. What would the program’s answers be? Explain.
  sample:
    - text: >-
        The same for all of them: whichever label is most common among the examples. Distance would
        matter only if labels were equally common.
      when: labels
    - text: >-
        The same for all of them: the mean of all the examples’ values. Distance would no longer
        matter.
      unless: [labels, ratings]
    - text: An average of everyone’s ratings, much the same whatever the person’s own taste.
      when: ratings
  accept: Any answer that sees that nearness stops counting when everyone takes part.

teacher:
  goal: >-
    Students work out a computer’s answers for new {items} from the nearest stored examples, and
    explain how those answers depend on the examples.
  preparation: Five minutes. No computing background is needed.
  technology:
    - {text: None. The sums can be done by hand., unless: calculator}
    - {text: A basic calculator for each student or pair., when: calculator}
  independence: Students work alone from the method in the opening box, then talk in pairs.
  materials: Pencils, a board, and spare paper.
  background: >-
    The program on the worksheet is called {bold(nearest neighbor)}. It keeps a list of examples
    whose answers are known. Given a new {item}, it finds the examples most like it and goes by
    what they say. That is all there is to it, and students do each step by hand.
  before_the_bell:
    - Read the opening box on the worksheet. It is the whole method.
    - >-
      Keep one fact in mind: the program only compares the features it is given. It knows nothing
      else about the {items}.
  board:
    - "{bold(Method.)} {distance_rule}"
    - "{bold(Example.)} {worked_example}"
  script: >-
    “When you meet something new, you often judge it by the most similar things you already know.
    Computers can do that too. Today you are the computer. You have {example_count} examples. For
    each new {item}, you will measure which examples are nearest and let them decide. Read the box
    at the top of your sheet, and then we will do one measurement together.”
  schedule:
    open:
      minutes: 5
      teacher: Take attendance. {hand_out} Read the opening script.
      students: Read the opening box.
    model:
      minutes: 6
      teacher: Read out the method on the board, and go through the example one step at a time.
      students: Follow the same example on the sheet.
    work:
      minutes: rest
      teacher: >-
        Set the worksheet, and walk around. For the last third of this time, let partners talk over
        the written answers.
      students: Work alone, then in pairs.
    check:
      minutes: 4
      teacher:
        - {text: Read out the first section of the answer key., unless: class_set}
        - text: >-
            Do not read out numbers or labels. Have students check any total printed on their own
            sheet, then ask for volunteers’ written answers.
          when: class_set
      students: Check and correct their own work.
    collect:
      minutes: 2
      teacher: Collect the sheets.
      students: Check that the sheet has their name, and hand it in.
  what_if:
    real-ai:
      situation: A student asks if this is real AI
      response: >-
        Yes. It is a real machine-learning method. Real systems use many more examples and features,
        but the steps are the same.
    different-distances:
      situation: Two students get different results
      response:
        - text: >-
            Have both redo it one step at a time, like the board example. The answer key shows every
            step.
          unless: class_set
        - text: >-
            That is expected, since their sheets have different numbers. Each student can check
            against the board example’s method and any total printed on the sheet.
          when: class_set
    tie:
      situation: There is a tie
      response:
        - Point to the tie rule in the opening box.
        - {text: "{ties}", when: new_points, unless: class_set}
        - {text: No answer on any sheet depends on how a tie is broken., when: class_set}
    dispute:
      situation: A student thinks the program’s answer is silly
      response: >-
        It may be. The task is to find what the program says, and it can only go by its examples.
        Ask which example led it astray.
  notes:
    - How far did the class get?
    - Who was helpful?
    - Anything else?

support:
  text: >-
    Work the first measurement together, then have the student copy its layout. The first new
    {item} and one written answer are enough for the lesson.
