# The fixed phrases of a project's pages. The rest come from templates/wording/en.yaml.
step: "Step {number}: {title}"
about: "{name} data."
credit: "Source: {credit}"
criterion: "{title} {text} [{marks}]"
oral: Oral questions
oral_note: Be ready to answer any of these aloud, without notes.
extension: Extension
notebook_note: >-
  Follow the handout, and write your results there. Shift+Enter runs a cell. If you reopen this
  notebook, run every cell again from the top.
copies: >-
  One handout for each student. It has {pages} pages, so copy it two-sided. Students also need
  {files}.
split_library: Use exactly these settings, so that your figures can be checked.
split_table: >-
  The last column of {file} says which rows are which. Use it, so that your figures can be checked.

data_set: Data set
samples: Samples
features: Features
classes: Classes
in_each_class: Samples in each class
training_rows: Training rows
test_rows: Test rows
test_in_each_class: Test rows in each class
model: Model
raw: "{name}, raw"
standardized: "{name}, standardized"
at_k: "{model}, k = {k}"
on_training: "{model}, k = 1, on its training rows"
accuracy: Accuracy
k: k
right: Right
out_of: "Right,\_of\_{total}"
accept: Accept
deviation: Standard deviation
feature: Feature
largest: Largest
smallest: Smallest
fold: "Fold {number}"
mean: Mean
spread: Spread
chosen_k: Chosen k
final: Test accuracy
model_at_k: "Model, k = {k}"
final_model: Final model
both: Mean ± spread
section: Section
marks: Marks
look_for: Look for

score: "{right}/{total} ({percent})"
range: "{least}–{most}"
or_accept: "{figure}, accept {range}"
accept_range: "({range})"
folds_line: "{model}: five folds"
final_at: "Final test: {model}"
over: "over {percent}"
pair: "{x} with {y}"
scatter: Scatter plot of {y} against {x}, with a different shape for each class.
some_rows: "The plots show {shown} of the {total} rows, so students’ plots will be fuller."
some_classes: They leave out all but the {count} largest classes.
no_mistakes: None here, since every test row is right.
mistakes: "The mistakes: {kinds}."
most_mistakes: "The most common mistakes: {kinds}."
mistake: "{count} {truth} taken for {answer}"
raised: "Standardizing raised the accuracy from {before} to {after}."
lowered: >-
  Standardizing lowered the accuracy from {before} to {after}: it does not always help.
unchanged: "Standardizing left the accuracy at {after}."
matrix: "Confusion matrix for {model}:"
by_k: "Test scores for {model}:"
means_by_k: "Five folds at each k, for {model}:"
either_column: >-
  A tie in distance decides {rows}, so accept a matrix that counts each of them in any column named.
tied_row: "one {truth} ({answers})"
more_rows: "{count} more"
other_ks: >-
  Ties in distance can change the winner, so also accept k = {ks}, with that k’s test score
  from step 8.
folds_vary: Accept any figure in a bracketed range. The spread moves a little with the mean.

glance: The figures to check
step_number: Step
figure: Figure
expected: On the screen
ties: >-
  When examples are exactly as near as each other, scikit-learn keeps whichever its rounding or its
  search puts first. Where that can change a figure, this key gives the range to accept.
differs: If a student’s figures differ
sign: What you see
cause: Likely cause
slips:
  library:
    - [Other scores on every run, "random_state=42 is missing from the split."]
    - [Other counts of test rows in step 3, "stratify=y is missing, or test_size is not 0.3."]
  table:
    - [Other counts or scores from step 3 on, The student made a new split instead of using the file’s.]
    - [Other fold scores in step 9, "cv=5 was used in place of the folds from the file."]
  always:
    - [A perfect score at k = 1 where this key has less, The model was tested on its training rows.]
    - [A very low score in step 8, The training rows were scaled but the test rows were not.]
    - - Slightly different scores in step 8 or 9
      - The scaler was fitted outside the pipeline, on rows that were then used for testing.
    - [A confusion matrix flipped over its diagonal, The true classes and the answers were swapped.]
all_rows_sign: In step 9, one of the means listed here
all_rows_cause: >-
  Cross-validation was run on all the rows. These figures are right for that, but the test rows then
  take part in choosing k.
