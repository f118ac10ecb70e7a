format: 1
id: citrus
title: Orange or Grapefruit?
subtitle: Straight-Line Distance and Close Votes
subject: Computer science
ages: 14–18
order: 2
teaches: Straight-line distance, why k is odd, and how sure a vote is where two groups overlap
minutes: 50
pages: 2

nouns: {item: fruit, items: fruits}
# Tens of grams make one step across count as much as one step up, on the plot and in the sums.
features:
  - {name: mass (tens of grams), short: mass, range: [18, 30]}
  - {name: sweetness, range: [0, 10]}
method:
  distance: euclidean
  k: [1, 3, 5]
examples:
  - {id: A, at: [20, 9], label: orange}
  - {id: B, at: [26, 4], label: grapefruit}
  - {id: C, at: [25, 7], label: orange}
  - {id: D, at: [22, 5], label: grapefruit}
  - {id: E, at: [23, 3], label: orange}
  - {id: F, at: [29, 1], label: grapefruit}
  - {id: G, at: [20, 6], label: orange}
  - {id: H, at: [28, 5], label: grapefruit}
new_points:
  - {id: N1, at: [24, 6]}
  - {id: N2, at: [27, 3]}
worked_example: {from: A, to: N1}

intent:
  # This also means that the two nearest to N1 have different labels.
  n1-is-a-close-call: {kind: disagree, point: N1, k: [1, 3]}
  n2-is-clear: {kind: unanimous, point: N2, k: 3}
  no-deciding-ties: {kind: no-deciding-ties}
  challenge-has-an-answer: {kind: disagree-elsewhere}

versions:
  ranges:
    orange: [[19, 25], [3, 9]]
    grapefruit: [[22, 29], [1, 7]]
    N2: [[19, 29], [2, 9]]

opening:
  heading: How the program decides
  examples_heading: The {example_count} examples (made-up data)
  text:
    - >-
      This program sorts fruit by two {bold(features)}: mass in tens of grams (20 means 200 g), and a
      sweetness score out of 10. It stores {example_count} {bold(examples)} that a person has labeled.
      To label a new fruit:
    - style: step
      text: >-
        {bold(Measure the straight line to each example.)} Find the gap in each feature. Square each
        gap (multiply it by itself), add the two squares, then take the square root.
    - style: step
      text: >-
        {bold(Let the k nearest examples vote.)} They are its {bold(neighbors)}. With k = 3, three
        vote, and the majority wins.

parts:
  measure:
    title: Measure the straight lines
    questions:
      table:
        kind: distances
        point: N1
        numbered: false
        marks: 4
        text: Find the distance from N1 at {at(N1)} to each example.
  vote:
    title: Take the votes
    questions:
      one-n1: {kind: vote, point: N1, k: 1, marks: 2, text: Label N1 with k = 1.}
      three-n1: {kind: vote, point: N1, k: 3, marks: 2, text: Label N1 with k = 3.}
      five-n1: {kind: vote, point: N1, k: 5, marks: 2, text: Label N1 with k = 5.}
      near-n2:
        kind: shortlist
        points: [N2]
        steps: true
        text:
          - text: Use the plot to pick the four examples that look nearest to N2. Measure only those.
            unless: support
          - {text: Find the distance from N2 to each example., when: support}
      one-n2: {kind: vote, point: N2, k: 1, marks: 2, text: Label N2 with k = 1.}
      three-n2: {kind: vote, point: N2, k: 3, marks: 2, text: Label N2 with k = 3.}
  reason:
    title: How sure is the program?
    questions:
      odd:
        kind: open
        marks: 2
        text: >-
          Let only the two examples nearest to N1 vote. (If second place is tied, pick one.) What
          happens? Why do people usually choose an odd k when there are two labels?
        sample: >-
          One votes orange and one votes grapefruit, so only a tie rule can settle it. An odd number of
          votes cannot split equally between two labels.
        accept: One mark for the equal split, and one for saying that an odd k avoids it.
      surer:
        kind: open
        marks: 2
        text: Look at the votes with k = 3. Which label do you trust more, N1’s or N2’s? Why?
        sample: >-
          N2’s. All of its neighbors agree. N1’s are split, because both kinds of fruit lie near it.
        accept: One mark for N2, and one for comparing the two votes.
      overlap:
        kind: open
        marks: 2
        text: >-
          A big, sour orange can have the same mass and sweetness as a small, sweet grapefruit: the
          two kinds {bold(overlap)}. Could any k label both of these fruits correctly? Why?
        sample: >-
          No. They are at the same spot on the plot, so they have the same neighbors and get the
          same label. One of the two must be wrong.
        accept: One mark for “no,” and one for the idea that the same numbers get the same label.
      everyone:
        kind: open
        marks: 2
        text: >-
          Another program stores 60 oranges and 41 grapefruits, and uses k = 101. What does it call
          a huge, sour fruit? Why?
        sample: >-
          An orange. Every example votes, however far away it is, so the oranges win every time.
        accept: One mark for “orange,” and one for seeing that all of the examples vote.
      factory:
        kind: open
        marks: 2
        text: >-
          {bold(With a partner:)} A juice factory must keep grapefruit out of its orange juice. What
          should its machine do when a vote is close? What new feature would make close votes rarer?
        sample: >-
          Set that fruit aside for a person to check. Peel color would help, since the two kinds
          differ in it even when their mass and sweetness match.
        accept: >-
          One mark for any cautious step, and one for a feature in which the two kinds differ, such
          as color, bitterness or peel thickness.

support:
  rows: [A, B, C, D]
  questions: [one-n1, one-n2, overlap, factory]
  text: >-
    Have the student use only examples {support_rows}. Work one column of {part(measure)} together,
    saying “gaps, squares, add, root.” They finish those columns, then do {support_questions}. The
    same key marks their answers.

challenge:
  map: true
  text: >-
    Find a grid point on the plot, other than {new_points}, where k = 1 and k = 5 give different
    labels. Show the distances and votes that prove it.
  sample:
    - {text: "{disagreement}", unless: class_set}
    - text: The nearest example has one label, but most of the nearest five have the other.
      when: class_set
  accept: Any dark cell on the map other than {new_points}, with the nearest examples shown.

early_finishers:
  invent:
    text: Invent a fruit at a grid point on the plot. Guess its label, then work it out with k = 5.
    map: true
    sample: >-
      Answers vary. Look the point up on the map below. In a dark cell, the second letter is for
      k = 5.
    accept: Any point, with its nearest examples measured and the label that the map gives.
  roots:
    text: Could you find the neighbors without taking any square roots? Explain.
    sample: >-
      Yes. A larger number always has a larger square root, so the added squares put the examples in
      the same order as the distances do.
    accept: “Yes,” with the idea that the order stays the same.
  lemons:
    text: Add lemons as a third label. Does an odd k still rule out equal votes? Show an example.
    sample: No. With k = 3, the vote could be one orange, one grapefruit and one lemon.
    accept: Any odd number of votes in which two or more labels share the lead.

teacher:
  goal: >-
    Students label fruit by straight-line distance, explain why the number of voters is usually odd,
    and use the vote to judge how sure an answer is.
  preparation: Five to ten minutes. No computing background is needed.
  technology: A calculator with a square-root key for each student or pair.
  independence: High. Students work alone from a written method, then talk in pairs.
  materials: Pencils, calculators, a board, and spare paper for early finishers.
  background: >-
    Each fruit is two numbers, which make it a point on a grid. A new fruit gets the label that most
    of its nearest examples have; {bold(k)} is how many of them vote. Distance is the length of the
    straight line between two points, found with the Pythagorean theorem. Where the two kinds of
    fruit are mixed, votes are close and the label is less sure.
  before_the_bell:
    - Put out the calculators, and find the square-root key (√) on one.
    - "Keep one chant in mind: gaps, squares, add, root."
  board:
    - Each fruit is (mass in tens of grams, sweetness). k = how many neighbors vote.
    - "Distance: gaps, squares, add, root."
    - "From A {at(A)} to N1 {at(N1)}:"
    - "{steps(A, N1)}"
  script: >-
    “Could you tell an orange from a grapefruit with your eyes shut? Grapefruits tend to be heavier
    and less sweet, but not always. Today you are a sorting machine that knows only those two
    things. You have {example_count} made-up fruits that are already labeled. For each new fruit,
    you find the nearest ones and let them vote. Some votes will be close, and we will ask how far
    to trust those. Read the box at the top of your sheet, and then we will do one together.”
  schedule:
    open:
      minutes: 5
      teacher: Take attendance. {hand_out} Read the opening script.
      students: Read the opening box.
    model:
      minutes: 5
      teacher: >-
        Say: “On the plot, draw a straight line from A to N1. The gap across and the gap up or down
        make a right triangle with it.” Read the board example, one step at a time.
      students: Draw the triangle, and try the square root on a calculator.
    measure:
      minutes: 11
      teacher: Set {part(measure)}. Walk around, and check that each gap is squared before adding.
      students: Find the other distances to N1.
    vote:
      minutes: 10
      teacher: >-
        Set questions {questions(one-n1, three-n2)}. Say: “Number your distances from smallest to
        largest first. For N2, measure only the nearest few.”
      students: Label N1 and N2.
    reason:
      minutes: 12
      teacher: >-
        Set questions {questions(odd, factory)}. With three minutes left, let partners discuss
        question {question(factory)}.
      students: Write their reasons, the last one in pairs.
    check:
      minutes: 5
      teacher:
        - text: >-
            Read out the first section of the answer key: the {part(measure)} table and
            {read_aloud}.
          unless: class_set
        - text: >-
            Do not read out labels. Say: “Add up your distances in {part(measure)}. If the total is
            not the one printed above the table, find the slip.” Read out the sample answer to
            question {question(odd)}.
          when: class_set
        - If there is time, use “Questions worth asking,” below.
      students: Check and correct their own work.
    collect:
      minutes: 2
      teacher: Collect the sheets and the calculators.
      students: Check for their name, and hand in.
  what_if:
    different-distances:
      situation: Two students get different distances
      response:
        - text: That is expected, except for A. Their sheets have different numbers.
          when: class_set
        - >-
          The usual slips are doubling a gap instead of squaring it, adding the gaps before squaring
          them, and forgetting the square root.
    tie:
      situation: There is a tie
      response:
        - {text: "Point to the tie rule in the opening box. {ties}", unless: class_set}
        - {text: Point to the tie rule in the opening box. No tie changes a label., when: class_set}
        - Only question {question(odd)} is meant to end in equal votes.
    negative:
      situation: A gap or a square comes out negative
      response: "Say: “A gap is the larger number minus the smaller.”"
    no-calculators:
      situation: There are no calculators
      response: >-
        Skip the last row of each table, and do not check the distances at the end. The smallest
        “gaps squared and added” is the nearest, so all of the neighbors and labels stay the same.
    dispute:
      situation: A student asks what a new fruit really is
      response: >-
        Say: “We don’t know, and neither does the program. Its label is a best guess from the
        examples.”
    marking:
      situation: You are marking {part(measure)} and {part(vote)}
      response: >-
        Take one mark off the {part(measure)} table for each wrong distance. In a vote, give one
        mark for the neighbors and one for the label.
  discussion:
    - >-
      Why is mass in tens of grams, not grams? (In grams, the gaps in mass would be ten times as
      large, and sweetness would hardly count.)
    - >-
      If every neighbor agrees, must the label be right? (No. Give the program a melon, and its
      neighbors may all vote grapefruit.)
    - >-
      When should a program say “I’m not sure”? (When the vote is close and a mistake would do harm,
      as in a medical test.)
