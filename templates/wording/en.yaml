# Every fixed phrase on the pages. {item} and {items} are the lesson's own nouns.
# A phrase with `one` and `other` follows the language's plural rules: {n} is the number in
# digits, and {count} in words.
numbers:
  separator: ","
  words: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
  ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
  ordinal: {one: "{n}st", two: "{n}nd", few: "{n}rd", other: "{n}th"}

page:
  number: "Page {page} of {pages}"
  stamp: "Print {stamp}"
  blank: This page is blank on purpose.
  worksheet: Worksheet
  run_of_show: Run-of-show
  key: Answer key
  teacher_only: For the teacher only
  version: "Version {number}"

sheet:
  name: "Name:"
  date: "Date:"
  examples: The labeled {items}
  example: "{Item}"
  label: Label
  number: Value
  part: "Part {letter}"
  part_title: "Part {letter}: {title}"
  questions: {one: "question {numbers}", other: "questions {numbers}"}
  worked_example: Worked example.
  ties: Ties.
  marks: {one: "[{n}\_mark]", other: "[{n}\_marks]"}
  total: {one: "{n} mark", other: "{n} marks"}
  near: "Near {point} {at}"
  challenge: One step further
  term: Term
  letter: Letter
  meaning: Meaning

rules:
  manhattan: >-
    A gap is the larger number minus the smaller, so it is never negative. Find the gap for each
    feature, then add the gaps.
  euclidean: >-
    Find the gap for each feature, square each gap, add the squares, then take the square root.
    This is the straight-line distance.
  squared_euclidean: Find the gap for each feature, square each gap, then add the squares.
  one_feature: The distance is the gap between the two numbers, the larger minus the smaller.
  hamming: The distance is the number of features on which the two differ.
  cosine: >-
    Multiply the two rows feature by feature and add the products. For each row, square its values
    and add the squares. Divide the first total by the square root of the other two multiplied.
    This is the similarity: the larger it is, the nearer.
  pearson: >-
    Center each row by taking its own mean from each of its values. Multiply the two rows feature by
    feature and add the products. For each row, square its values and add the squares. Divide the
    first total by the square root of the other two multiplied. This is the similarity: the larger
    it is, the nearer.
  copy_label: Copy the label of the nearest one.
  copy_number: Copy the value of the nearest one.
  equal_label: Each neighbor gives one vote for its own label. The label with the most votes wins.
  equal_number: The prediction is the mean of the neighbors’ values.
  weighted_label: Add up the weights for each label. The largest total wins.
  weighted_number: >-
    Multiply each neighbor’s value by its weight, add the results, and divide by the total weight.
  inverse_distance: >-
    A neighbor’s weight is 1 ÷ its distance; if any are at distance 0, they alone count, equally.
  inverse_square: >-
    A neighbor’s weight is 1 ÷ its distance squared; if any are at distance 0, they alone count,
    equally.
  min_max: >-
    Before measuring, scale every value: subtract the examples’ lowest, then divide by their range.
    Use {formulas}.
  z_score: >-
    Before measuring, scale every value: subtract the examples’ mean, then divide by their standard
    deviation. Use {formulas}.
  formula: "({feature}\_{sign}\_{offset})\_÷\_{divisor}"
  formula_from_zero: "{feature}\_÷\_{divisor}"
  constant: "0 for {feature}, which never varies"
  round_values: "Round values to {n} decimal places before you use them."
  round_every_step: "Round values and distances to {n} decimal places as you go."
  round_distances: "Round distances to {n} decimal places."
  round_similarities: "Round similarities to {n} decimal places."
  round_weights: "Give weights below 1 to {n} significant digits, and others to one place fewer."
  round_answers:
    one: "Give predictions to {n} decimal place."
    other: "Give predictions to {n} decimal places."
  ties_all_label: >-
    If several examples tie for the last voting place, they all vote. If labels get equal votes, the
    nearest voter with one of those labels decides. If such voters are equally near and disagree,
    the answer is “undecided.”
  ties_all_number: If several tie for the last place, they all count.
  ties_exactly_k_label: >-
    If several examples tie for the last voting place, those listed first take it. If labels get
    equal votes, the one first in alphabetical order (capitals first) wins.
  ties_exactly_k_number: If several tie for the last place, those listed first take it.

steps:
  position: Position
  gap: "Gap in {feature}"
  scaled_gap: "Gap in scaled {feature}"
  differs: "Differs in {feature} (1 or 0)"
  scaled: "Scaled {feature}"
  centered: "Centered {feature}"
  squares: Gaps squared and added
  products: Products added
  own_squares: Own squares added
  distance: Distance
  added: Distance
  root: Distance (square root)
  squared: Distance (squares added)
  similarity: Similarity
  distance_to: Distance to
  similarity_to: Similarity to
  line: "{name}:\_{sum}."
  scaled_point: "{id} scaled is {at}."
  centered_point: "{id} centered is {at}."
  from_to: "From {start} at {start_at} to {end} at {end_at}."

ask:
  distances: "Find the distance from {point} at {at} to each labeled {item}."
  similarities: "Find the similarity of {point} at {at} to each labeled {item}."
  check_distances: "Check: your distances should add up to {total}."
  check_similarities: "Check: your similarities should add up to {total}."
  check_some: "({rows} add up to {total}.)"
  check_nearest:
    one: "Check: your smallest distance is {totals}."
    other: "Check: your {count} smallest distances add up to {totals}."
  total_for: "{total} for {point}"
  shortlist: >-
    For {points}, use the plot to pick the {items} that look nearest. Measure only those, here.
  shortlist_from_table: >-
    For {points}, pick the {items} in the table that look nearest. Measure only those, here.
  measure_all: "Measure from {points} to each labeled {item}."
  nearest: "Which labeled {item} is nearest to {point}?"
  label: "Label {point} at {at} using {method}."
  number: "Predict the value of {point} at {at} using {method}."
  each_k: "Find the answer for {point} at {at} with {ks} neighbors (k)."
  which_change: "Which new {items}, if any, get different answers from {ks} neighbors?"
  check_mean_gaps: "Check: your mean gaps should add up to {total}."
  count: "Count the features of this {item}."
  quoted: "“{text}”"
  plot: "Add {points} to the plot. Use the shapes in its key."
  plot_all: "Add each labeled {item} to the plot, with its name. Use the shapes in its key."
  picture: >-
    Lines join {point} to its neighbors. Every position on the dashed outline is as far away as the
    last of them.
  shade: "On each unshaded plot, shade every place where a new {item} would be labeled {label}."
  more_examples: These plots have more examples than the table.
  outline: On each unshaded plot, draw the borders where the label changes, and name each region.
  regions_given: The shading shows the label that a new {item} would get at each place.
  work_test_set: >-
    The program has not seen these test {items}. Fill in what it says using {method}, and circle its
    mistakes.
  given_test_set: >-
    The program labeled these test {items}, which it had not seen, using {method}. Circle its
    mistakes.
  work_leave_one_out: >-
    Leave each example out in turn, and label it from the others using {method}. Circle the mistakes.
  given_leave_one_out: >-
    Each example was left out in turn and labeled from the others using {method}. Circle the
    mistakes.
  accuracy: "Find the accuracy: the fraction of answers that are right."
  confusion: In the grid, count the {items} with each true label and each answer.
  precision: "Find the precision: of those it calls {label}, the fraction that really are."
  recall: "Find the recall: of those that really are {label}, the fraction it finds."
  choose_test_set: The table shows the program’s answers for the test {items} at each k.
  choose_leave_one_out: Each example was left out in turn and labeled from the others, at each k.
  choose_k: Count the right answers, and choose the best k.
  plot_accuracy: Plot the accuracy for each k.
  recommend_user: >-
    Compare {user} with each person who rated {rated}, then predict the missing rating using
    {method}.
  recommend_item: >-
    Compare {rated} with each {item} that {user} rated, then predict the missing rating using
    {method}.
  match: Beside each term, write the letter of its meaning.

count:
  capital-words: A word in capitals has two or more letters.
  words: A word is anything between spaces that has a letter or digit in it.
  links: A link has “www.” or “http” in it.

edit:
  remove: {one: "Suppose example {ids} is removed.", other: "Suppose examples {ids} are removed."}
  move: "Suppose {id} moves to {at}."
  relabel: "Suppose {id} is labeled {label}."
  add: "Suppose a new example, {id} at {at}, is labeled {label}."
  scaled_as_before: Scale the values as before.
  unscaled: This time, do not scale the values.

ratings:
  heading: The ratings (– means not rated)
  user: Person
  none: none
  rule_manhattan: >-
    Use only the places where both have a rating. Find each gap (larger minus smaller), add the gaps,
    and divide by how many there are. The smaller this mean gap, the nearer.
  rule_cosine: >-
    Use only the places where both have a rating. Multiply them in pairs and add the products. For
    each side, square its ratings and add the squares. Divide the first total by the square root of
    the other two multiplied. The larger this similarity, the nearer.
  rule_pearson: >-
    Use only the places where both have a rating, and from each side subtract its own mean over
    those places. Multiply in pairs and add the products. For each side, add the squares. Divide the
    first total by the square root of the other two multiplied. The larger this similarity, the
    nearer.
  rule_mean: The prediction is the mean of the neighbors’ ratings.
  rule_weighted: >-
    Only similarities above 0 count. From each neighbor’s rating subtract the mean of all its
    ratings, and multiply by its similarity. Add the results, divide by the total similarity, and add
    the mean of all the ratings in the row or column that you are filling.
  from_to: "{start} and {end}."
  both_rated: "Both rated {rated}."
  gaps: Gaps added
  shared: Number of gaps
  mean_gap: Mean gap
  squares: Each side’s squares added
  mean: Mean of all its ratings
  rating_user: "Rating of {rated}"
  rating_item: "Rating from {user}"
  round: "Round to {n} decimal places."
  round_similarities: >-
    Round means, similarities and ratings less their mean to {n} decimal places, and the
    prediction to 2. Do not round products or squares.
  too_few: No others are alike enough to count.
  tie: "{ids} tie for the last place, so each of them counts."
  tie_first_listed: "{ids} tie for the last place, so the order of the table decides."
  heading_user: "{user} and {rated}, from similar people (k = {k})"
  heading_item: "{user} and {rated}, from similar {items} (k = {k})"

blank:
  named: "{name}:"
  letter: "Letter:"
  accuracy: "Accuracy:"
  precision: "Precision:"
  recall: "Recall:"
  right_at: "Right at k = {k}:"
  best_k: "Best k:"
  nearest: "Nearest:"
  neighbors: "Neighbors:"
  distance: "Distance:"
  similarity: "Similarity:"
  label: "Label:"
  number: "Prediction:"
  which: "Which:"
  scaled: "{point} scaled:"
  centered: "{point} centered:"
  own_squares: "{point}’s own squares added:"

answer:
  distances: "These are the distances from {point} at {at}."
  similarities: "These are the similarities to {point} at {at}."
  nearest:
    one: "The nearest to {point} is {ids}, at distance {distance}."
    other: "The nearest to {point} is {ids}, at distance {distance}. They tie, so accept any."
  most_similar:
    one: "The nearest to {point} is {ids}, with similarity {distance}."
    other: "The nearest to {point} is {ids}, with similarity {distance}. They tie, so accept any."
  vote: "{point} with {method}: {answer}."
  neighbors: {one: "The nearest is {ids}.", other: "The neighbors are {ids}."}
  after_change: After the change,
  after_scaling: After scaling,
  by_tie_rule: The tie rule settles this one.
  at_k: "{answer} with {method}"
  each_k: "{point}: {answers}."
  none_change: None of them. Every answer is the same for each number of neighbors.
  regions: >-
    Accept shading that puts each example on the same side as here, with borders roughly in place.
  accuracy: "Accuracy: {score}."
  precision: "Precision for {label}: {score}."
  recall: "Recall for {label}: {score}."
  mistakes_shaded: The program’s wrong answers are shaded in the row of answers.
  confusion: Read the grid row by row.
  right_at: "k = {k}: {score}."
  best_k: {one: "The best k is {k}.", other: "The best k is {k}. They tie, so accept any."}
  recommend_user: "From similar people, {user} would rate {rated} {rating}."
  recommend_item: "From similar {items}, {user} would rate {rated} {rating}."

vote:
  undecided: undecided
  neighbors: {one: "{count} neighbor", other: "{count} neighbors"}
  heading: "{method} ({k}-NN):"
  voter: "{id} ({distance}, {label})"
  weighted_voter: "{id} ({distance}, {label}, weight {weight})"
  votes: "Votes: {tally}."
  weights: "Total weights: {tally}."
  mean: "({sum}) ÷ {total} = {mean}."
  answer: "Answer: {answer}."
  choice:
    one: "{either} (they tie: accept any or all of them)"
    other: "any {count} of {among} (they tie: accept all of them too)"
  sure_and_choice: "{sure}, and {choice}"

ties:
  inside: "{ids} are equally near and each has a place, so their order does not matter."
  place: "{ids} tie for {place} place, at {distance}, so each of them counts."
  place_first_listed: "{ids} tie for {place} place, at {distance}, so the order of the table decides."
  same_label: "They have the same label, {label}, so the answer is the same whichever are counted."
  harmless: The answer is the same whichever of them are counted.
  matters: >-
    Keeping only {count} could give another result, so a student who learned a different rule may
    disagree. Mark by the rule on the sheet.
  draw: "The vote is level between {labels}."
  decider: "The nearest of their voters, {id}, decides."
  undecided: Their nearest voters are equally near and disagree, so the answer is “undecided.”
  sorts_first: The label first in alphabetical order wins.
  about: "For {point} with {method}, {ties}"
  none: No vote on this sheet has a tie.

figures:
  example: labeled {item}
  new_point: new {item}
  test_row: test {item}
  unequal_steps: The two axes use different steps, so do not judge distance by eye.
  scatter: >-
    Scatter plot of {y} against {x}. It shows each labeled {item} at the position given in the
    table, with a shape for its label, and each new {item} as a star.
  number_line: >-
    Number line of {x}. It shows each labeled {item} at the value given in the table, with a shape
    for its label, and each new {item} as a star.
  point_with: "{point} with {method}"
  neighbors: >-
    Scatter plot of the examples. Lines join {point} to the examples that vote when it is labeled
    with {method}.
  unshaded: Scatter plot of {y} against {x}, showing the examples with no shading.
  regions_by_row: "Along {x}, for each value of {y}:"
  regions_row: "At {value}, {stretches}."
  regions_stretch: "{label} from {first} to {last}"
  regions_spot: "{label} at {first}"
  not_in_table: "These examples are not in the table: {examples}."
  regions: >-
    Scatter plot of the examples. The background is shaded by the label that {method} would give at
    each place.

map:
  description: >-
    A grid with a cell for every position. Each cell holds the initial of the label given there.
    Dark cells mark where the two numbers of neighbors disagree.
  axes: "Go across for {x} and up for {y}."
  letters: "Find the position and read its cell: {letters}, ? = undecided."
  one_method: "It shows the answer from {few}."
  two_methods: >-
    A single sign means that {few} and {many} agree. In a dark cell they disagree: the first sign is
    from {few}, the second from {many}.
  star: A * means that the tie rule settles an answer there.
  no_disagreement: No other grid point has a disagreement that is clear of ties.
  example: "One such position is {at}. {votes}"

grid:
  student: Student
  version_and_student: Version and student
  version: Version
  id: ID
  code: Code
  scaled: scaled
  centered: centered
  own_squares: squares
  support: support
  total: total
  nearest: nearest
  distance: distance
  neighbors: neighbors
  changes: changes
  none: none
  accuracy: accuracy
  precision: precision
  recall: recall
  confusion: grid by rows
  best_k: best k
  right: right
  question: "Q{number}"
  note: "Note {number}"
  see_note: "[note {number} in the grid]"
  unprintable: "Number {number} on the class list"

key:
  read_aloud: Read aloud
  answers: Answers
  working: Working
  working_note: >-
    Shaded cells are the neighbors. In the votes, each neighbor is shown with its distance and label.
  shaded_note: Shaded cells are the neighbors.
  pictures: Lines join each new {item} to its neighbors. Nothing outside the dashed outline votes.
  figures: "Question {label}, for each version"
  nearest_only: Only the nearest examples are listed.
  new_point: "{point} at {at}"
  prepared: "{point} is measured from {at}."
  for_question: "Question {label}"
  see_grid: The marking grid has each sheet’s answer.
  written: Written answers
  sample: "Sample answer:"
  accept: "Accept:"
  extras: Early finishers and challenge
  early_finisher: "Early finisher {number}."
  challenge: Challenge.
  map: Map of every answer
  grid: Marking grid
  grid_note: Find the row by the name or version on the sheet.
  grid_details: >-
    A column headed by one example has the distance to it, and k is the number of neighbors. Under
    an answer are its neighbors or its distance. “B/F” is a tie: accept either, or both.
  shared: Answers that are the same on every sheet
  maps: Map of every answer, for each version
  version: "Version {number}, code {code}"

show:
  glance: At a glance
  goal: Goal
  time: Time
  minutes: "{minutes} minutes"
  minutes_and_ages: "{minutes} minutes, for ages {ages}"
  preparation: Preparation
  technology: Technology
  independence: Independence
  copies: Copies
  materials: Materials
  background: The idea in one minute
  before: Before the bell
  write_board: Write the board text below.
  key_on_desk: Keep the answer key on your desk, face down.
  board: Write this on the board
  script: Say this to open
  schedule: Minute by minute
  when: Minutes
  teacher: You
  students: Students
  what_if: If this comes up
  tie_rule: The tie rule, as students have it.
  discussion: Questions worth asking
  early_finishers: Early finishers
  early_note: Set these aloud, to be done on spare paper. The answer key has sample answers.
  support_and_challenge: Support and challenge
  support: Support.
  challenge: Challenge.
  notes: Notes for the regular teacher
  differs: "[Sheets differ here. Version {number} has: {value}]"

copies:
  single:
    one: One worksheet for each student. It is one page.
    other: One worksheet for each student. It has {count} pages, so copy it two-sided.
  versions: >-
    The worksheet file holds {versions} of {pages} each. Print it two-sided, and again until there is
    a sheet for every student.
  roster: >-
    Print the worksheet file once, two-sided. It holds a named sheet for each of {students}, in
    class-list order. Do not photocopy one sheet for everyone.
  reprint: {one: Print the worksheet once., other: "Print the worksheet once, two-sided."}
  n_versions: {one: "{n} version", other: "{n} versions"}
  n_pages: {one: "{count} page", other: "{count} pages"}
  n_students: {one: "{n} student", other: "{n} students"}
  make: Make the copies, as described above.

class:
  heading: The sheets have different numbers
  hand_out_single: Hand out the worksheets.
  hand_out_versions: Hand out the worksheets in order, so that students side by side get different versions.
  hand_out_roster: >-
    Hand out the worksheets by name. Anyone not on the list can take an absent student’s sheet and
    write their own name on it.
  differ: >-
    Every version has the same questions but its own numbers, so students should not expect the
    same results as the person beside them.
  no_read_out: >-
    Do not read answers aloud from the marking grid. Where a sheet prints a total, students can check
    their working against it.
  grid: To check one student’s answer, find that sheet’s row in the grid that opens the answer key.
  own_rounding: >-
    Some sheets ask for more decimal places than others, or than the board shows. Each student
    follows their own sheet, and so does their row of the grid.
  write_names: >-
    Some names could not be printed. Write them on by hand from the class list: {sheets}.
  write_name: "number {number} on the list has version {version}"

edition:
  heading: Who gets which sheet
  large_print: large print
  support: support sheet
  challenge: challenge sheet
  lead: "{edition}:"
  holder: "{name} (version {number})"
  everyone: every sheet in this file
  same_key: >-
    Each has the same question numbers as the standard sheet, and the one answer key marks them all.
    No sheet says which kind it is.
  support_note: A support sheet has only {support_questions}; their answers are the same.
  support_rows: Its tables have only examples {support_rows}.
  support_marks: It is worth {marks}.
  support_script: Those students skip whatever else the schedule sets.
  labels: "Labels on the sheets in {language}: {pairs}."

score:
  percent: "{value}%"
  of_none: 0/0 (undefined)
  truth: True label
  answer: Program says
  says: "Program says {label}"
  k_axis: Neighbors (k)
  accuracy_axis: Accuracy (%)
  plot: Line chart of accuracy against the number of neighbors, k.
  empty_plot: Empty axes for a line chart of accuracy against the number of neighbors, k.
