format: 1
id: email
title: When Big Numbers Take Over
subtitle: Scaling the Features of an Email Filter
subject: Computer science
ages: 14–18
order: 4
teaches: Why a feature with big numbers drowns out the others, and how scaling changes the answer
minutes: 50
pages: 2

nouns: {item: email, items: emails}
# The plot spans exactly the examples' ranges, so it is a picture of the scaled values.
features:
  - {name: links, range: [0, 10]}
  - {name: length (characters), short: length, range: [100, 1100], step: 10}
method:
  distance: manhattan
  k: 1
examples:
  - {id: A, at: [10, 100], label: spam}
  - {id: B, at: [0, 1100], label: normal}
  - {id: C, at: [1, 520], label: normal}
  - {id: D, at: [7, 650], label: spam}
  - {id: E, at: [2, 250], label: normal}
  - {id: F, at: [9, 940], label: spam}
  - {id: G, at: [3, 780], label: normal}
  - {id: H, at: [6, 330], label: spam}
new_points:
  - {id: N1, at: [8, 550]}
  - {id: N2, at: [2, 900]}
worked_example: {from: A, to: B}

intent:
  scaling-changes-n1: {kind: changes, question: scaled-n1}
  b-is-normal: {kind: labeled, example: B, label: normal}
  no-deciding-ties: {kind: no-deciding-ties}

versions:
  # A and B hold the lowest and highest values, so every sheet divides by the same round numbers.
  # The board's scaling example quotes their lengths.
  pinned: [A, B]
  ranges:
    normal: [[0, 4], [150, 1050]]
    spam: [[6, 10], [150, 1050]]
    # A short normal email and a long spam keep length from telling the labels apart.
    E: [[0, 4], [150, 400]]
    F: [[6, 10], [800, 1050]]
    N1: [[1, 9], [200, 1000]]
    N2: [[1, 9], [200, 1000]]

opening:
  heading: How the program decides
  examples_heading: The {example_count} examples (made-up data)
  text:
    - >-
      This program sorts email into {bold(spam)} (unwanted junk) and {bold(normal)}. It stores
      {example_count} labeled {bold(examples)}, and knows two {bold(features)} of each: its number of
      links, and its length in characters. To label a new email:
    - style: step
      text: "{bold(Measure its distance to each example.)} {distance_rule}"
    - style: step
      text: "{bold(Copy the label of the nearest example,)} its one {bold(neighbor)}."

parts:
  raw:
    title: Use the numbers as they are
    questions:
      table:
        kind: distances
        point: N1
        numbered: false
        marks: 3
        text: Find the distance from N1 at {at(N1)} to each example.
      raw-n1: {kind: vote, point: N1, marks: 2, text: "Label N1. Go by your table, not the plot."}
      room:
        kind: shortlist
        points: [N2]
        text:
          - {text: "Measure from N2 to the examples closest to it in length.", unless: support}
      raw-n2:
        kind: vote
        point: N2
        marks: 2
        text: Label N2.
      louder:
        kind: open
        marks: 2
        text: Compare the two sets of gaps for N1. Which feature decides the distances? Why?
        sample: >-
          Length. Its gaps run into the hundreds, while a gap in links is never more than ten, so
          adding it changes almost nothing.
        accept: One mark for “length,” and one for saying that its numbers are much bigger.
  scaled:
    title: Scale each feature to run from 0 to 1
    questions:
      scaled-n1:
        kind: scale
        point: N1
        marks: 7
        text: Scale N1 at {at(N1)} and each example. Measure with the scaled values, and label N1.
      scaled-n2:
        kind: scale
        point: N2
        table: false
        as_before: true
        marks: 2
        text: Label N2 at {at(N2)}.
  reason:
    title: Which answer is better?
    questions:
      trust:
        kind: open
        marks: 2
        text: >-
          Which feature is the better clue to spam? So does scaling help here? Why?
        sample: >-
          Links: spam has many and normal email has few, while both can be short or long. Scaling
          helps, because only then do the links really count.
        accept:
          - One mark for “links,” and one for saying that scaling lets the links count.
          - text: >-
              On a few sheets, scaling still moves one email to the less likely label. Accept a
              student who shows that from their own table.
            when: class_set
      units:
        kind: open
        marks: 2
        text: >-
          Suppose length were counted in thousands of characters, so that 500 became 0.5. Without
          scaling, which feature would decide the distances? Why?
        sample: >-
          Links. No gap in length could be more than 1, while gaps in links go up to ten. The emails
          are the same: only the unit changed.
        accept: One mark for “links,” and one for comparing the sizes of the gaps.
      phones:
        kind: open
        marks: 2
        text: >-
          {bold(With a partner:)} Name two features of something else that need scaling. Which would
          take over?
        sample: >-
          Used cars, by age in years and miles driven. Miles would take over, with gaps in the
          thousands.
        accept: >-
          One mark for two features whose numbers spread very differently, and one for choosing the
          one with the bigger gaps.

support:
  rows: [A, B, C, D]
  questions: [raw-n1, louder, scaled-n1, phones]
  text: >-
    Have the student use only examples {support_rows} in the two tables for N1, and answer
    {support_questions}. Scale N1 together first, and offer a calculator. The same key marks their
    answers.

challenge:
  text: >-
    One more example arrives: a newsletter with 5 links and 100,000 characters. Scale the lengths of
    A and B again, using the new range. Which feature decides now? How would you fix that?
  sample: >-
    A still scales to 0, but B now scales to only about 0.01. The ordinary lengths are squeezed
    together, and links decide almost alone. Leave the newsletter out when finding the range, or cap
    every length at a sensible limit.
  accept: Scaled lengths near 0, “links,” and any way to stop one extreme value setting the range.

early_finishers:
  sneak:
    text: >-
      You are a spammer, and your email needs ten links. How can you get it past the program that
      does not scale?
    sample: >-
      Make it exactly as long as a normal example, such as B with {value(B, 2)} characters. Its
      distance from B is then only the gap in links.
    accept: Any length that is closer to a normal example’s than to any spam example’s.
  outside:
    text: Scale a new email with 15 links and 1600 characters. What do you notice, and why?
    sample: >-
      Both values scale to 1.5. They are above 1 because this email has more links and is longer
      than any example.
    accept: Values above 1, with the idea that only the examples are sure to lie between 0 and 1.
  useless:
    text: Suggest a feature that says nothing about spam. Would scaling stop it from doing harm?
    sample: >-
      The minute on the clock when the email arrived. No: scaling gives every feature an equal say,
      even a useless one. It is better left out.
    accept: Any unrelated feature, with the idea that scaling cannot tell useful from useless.

teacher:
  goal: >-
    Students label the same emails before and after scaling, and explain why a feature with big
    numbers drowns out one with small numbers.
  preparation: Five to ten minutes. No computing background is needed.
  technology: None. Dividing only moves the decimal point, so calculators are optional.
  independence: Medium. Students work alone, with one stop to see scaling on the board.
  materials: Pencils, a board, and spare paper.
  background: >-
    The program labels a new email by copying the most similar stored one. It adds the gap in links
    (a small number) to the gap in length (often hundreds), so length drowns out links.
    {bold(Scaling)} fixes this by putting both numbers, called {bold(features)}, between 0 and 1,
    much as percentages let you compare a short quiz with a long exam.
  before_the_bell:
    - >-
      Keep one surprise to yourself: N1 gets one label in {part(raw)} and the other in
      {part(scaled)}. That is the lesson, not a mistake.
  board:
    - Each email is (links, length). Distance = gap in links + gap in length.
    - "From A {at(A)} to B {at(B)}: {sum(A, B)}"
    - Scaled value = (value − lowest) ÷ range. Range = highest − lowest.
    - With lowest 100 and highest 1100, a length of 400 scales to (400 − 100) ÷ 1000 = 0.30.
  script: >-
    “Email apps hide junk, called spam. One way to spot it is to find the most similar email that a
    person has already labeled. Today you are that program, with {example_count} made-up emails and
    two numbers for each. You will do the job twice: first with the numbers as they are, then after
    one extra step, called scaling. At the end, you decide which way to trust. Read the box at the
    top of your sheet, and then we will do one together.”
  schedule:
    open:
      minutes: 4
      teacher: Take attendance. {hand_out} Read the opening script.
      students: Read the opening box.
    model:
      minutes: 3
      teacher: >-
        Go through the first two lines on the board. Say: “Find the gap in links, find the gap in
        length, and add.”
      students: Follow the example.
    raw:
      minutes: 12
      teacher: >-
        Set all of {part(raw)}. Say: “For N2, measure only to the two or three examples closest to
        it in length.”
      students: Find the distances to N1, and label N1 and N2.
    scaling:
      minutes: 3
      teacher: >-
        Stop the class. Go through the last two lines on the board. Say: “Links start at zero, so
        just divide them by ten.” Ask for the scaled lengths of A and B. {bold(Answer:)} A is
        the shortest, so 0, and B is the longest, so 1.
      students: Follow the example, then scale A and B.
    scaled:
      minutes: 14
      teacher: >-
        Set {part(scaled)}. Say: “Scale N1 first. Then fill in the table one row at a time. For N2,
        reuse the scaled examples, and measure only the likely ones.”
      students: Scale, measure and label again.
    reason:
      minutes: 8
      teacher: Set {part(reason)}. Let partners discuss question {question(phones)}.
      students: Write their reasons, the last one in pairs.
    check:
      minutes: 4
      teacher:
        - text: >-
            Read out the first section of the answer key: the {part(raw)} table and {read_aloud}.
            The scaled distances for question {question(scaled-n1)} are under “Working.”
          unless: class_set
        - text: >-
            Do not read out labels. Say: “Add up the distances in each table for N1, and check the
            total printed above it. N1 should have changed its label after scaling.” Read out the
            sample answer to question {question(trust)}.
          when: class_set
        - If there is time, use “Questions worth asking,” below.
      students: Check and correct their own work.
    collect:
      minutes: 2
      teacher: Collect the sheets.
      students: Check for their name, and hand in.
  what_if:
    plot:
      situation: A student says that their nearest email does not look nearest on the plot
      response: >-
        Say: “Well spotted. The plot draws ten links as long as a thousand characters, so it is
        already scaled. Go by your table, and look again after {part(scaled)}.”
    over-one:
      situation: A scaled value is more than 1
      response: >-
        The student forgot to subtract the lowest length, or divided a length by the range of links.
        Every scaled value in the table is between 0 and 1.
    huge:
      situation: A scaled distance is more than 2
      response: The student scaled the examples but not the new email. Both must be scaled.
    different-distances:
      situation: Two students get different distances
      response:
        - {text: That is expected. Their sheets have different numbers., when: class_set}
        - >-
          Have each say both gaps aloud. The usual slip is adding decimals out of line, so write
          every value with two places: 0.10 + 0.05 = 0.15.
    tie:
      situation: There is a tie
      response:
        - {text: "Point to the tie rule in the opening box. {ties}", unless: class_set}
        - {text: Point to the tie rule in the opening box. No tie changes a label., when: class_set}
    marking:
      situation: You are marking the tables
      response:
        - >-
          Give one mark for each nearest example and each label. The other marks are for the tables
          for N1: take one off for each wrong distance.
        - text: >-
            The grid has only the total for question {question(scaled-n1)}: if the student’s distances
            add up to it, give all five.
          when: class_set
  discussion:
    - >-
      Scaling did not change any email. So why did a label change? (It changed what counts as near.)
    - >-
      Would the program without scaling show any sign of being wrong? (No. It gives a label just as
      readily. Only testing it on emails with known labels would show the fault.)
    - >-
      A college adds a test score out of 1,600 to a grade average out of 4. Who gains, and who loses?
      (Good test takers gain. Grades hardly count, though nobody chose that.)
