format: 1
id: flowers
title: Where Is the Border?
subtitle: Decision Regions and One Wrong Label
subject: Computer science
ages: 14–18
order: 3
teaches: Decision regions, and what one wrong label does to them at k = 1 and at k = 7
minutes: 50
pages: 2

nouns: {item: flower, items: flowers}
features:
  - {name: petal length (mm), short: length, range: [10, 22]}
  - {name: petal width (mm), short: width, range: [2, 12]}
method:
  distance: squared-euclidean
  k: [1, 7]
examples:
  - {id: A, at: [16, 5], label: hill}
  - {id: B, at: [18, 7], label: marsh}
  - {id: C, at: [14, 8], label: hill}
  - {id: D, at: [15, 11], label: marsh}
  - {id: E, at: [13, 5], label: hill}
  - {id: F, at: [19, 9], label: marsh}
  - {id: G, at: [11, 4], label: hill}
  - {id: H, at: [20, 6], label: marsh}
  - {id: I, at: [11, 7], label: hill}
  - {id: J, at: [21, 8], label: marsh}
  - {id: K, at: [14, 3], label: hill}
  - {id: L, at: [19, 11], label: marsh}
  - {id: M, at: [18, 4], label: hill}
  - {id: N, at: [21, 11], label: marsh}
new_points:
  - {id: P1, at: [17, 9]}
  - {id: P2, at: [13, 6]}
  - {id: P3, at: [19, 4]}
worked_example: {from: A, to: F}

intent:
  e-is-hill: {kind: labeled, example: E, label: hill}
  p2-is-among-hills: {kind: answer, point: P2, k: 7, label: hill}
  p2-is-clear: {kind: agree, point: P2}
  one-neighbor-is-fooled: {kind: changes, question: wrong-one}
  seven-are-not: {kind: unchanged, question: wrong-seven}
  no-deciding-ties: {kind: no-deciding-ties}
  early-finisher-has-an-answer: {kind: disagree-elsewhere}

versions:
  # Every sheet has the same maps, so one picture marks the shading and the samples describe it.
  pinned: [A, B, C, D, E, F, G, H, I, J, K, L, M, N]
  ranges:
    P1: [[13, 19], [6, 10]]
    P2: [[12, 14], [4, 6]]
    # No grid point in here is too close to a border to read from the maps.
    P3: [[15, 21], [4, 6]]

opening:
  heading: How the program decides
  examples_heading: The {example_count} examples (made-up data)
  text:
    - >-
      This program tells {bold(hill)} violets from {bold(marsh)} violets by the length and width of a
      petal. To label a new flower:
    - style: step
      text: >-
        {bold(Measure its distance to the examples.)} Find the two gaps, square each (multiply it by
        itself), and add. Skip the square root: it would not change which examples are nearest.
    - style: step
      text: >-
        {bold(Let the k nearest examples vote.)} They are its {bold(neighbors)}. With k = 7, seven
        vote, and the majority wins.

parts:
  label:
    title: Label new flowers
    questions:
      near-p1:
        kind: shortlist
        points: [P1]
        check: 7
        text:
          - text: List the nine examples that look nearest to P1 on the plot, and measure them.
            unless: [support, class_set]
          # Shorter, so that the check total shares its line and Part A stays on page 1.
          - {text: List and measure the nine nearest to P1., when: class_set, unless: support}
          - {text: Find the distance from P1 to each example., when: support}
      one-p1: {kind: vote, point: P1, k: 1, marks: 2, text: Label P1 with k = 1.}
      seven-p1: {kind: vote, point: P1, k: 7, marks: 2, text: Label P1 with k = 7.}
      wrong-one:
        kind: redo
        point: P2
        k: 1
        edits: &mistake [{id: E, label: marsh}]
        ask_neighbors: false
        marks: 1
        text: That is a mistake. Label P2 at {at(P2)} with k = 1.
      wrong-seven:
        kind: redo
        point: P2
        k: 7
        edits: *mistake
        ask_neighbors: false
        marks: 1
        text: Label P2 with k = 7. You can judge by eye.
  maps:
    title: Map every answer
    questions:
      true-maps:
        kind: regions
        k: [1, 7]
        given: [1, 7]
        numbered: false
        text: >-
          These maps use the correct labels. All of the spots that get one label make up its
          {bold(decision region)}.
      both-p3:
        kind: compare
        point: P3
        marks: 2
        text: Mark P3 at {at(P3)} on both maps above. Read its labels.
      wrong-maps:
        kind: regions
        k: [1, 7]
        given: [7]
        edits: *mistake
        marks: 2
        text: Shade the hill region for k = 1. Borders run halfway between examples.
      island:
        kind: open
        marks: 2
        text: What did the wrong label do to each map near E? Explain the difference.
        sample: >-
          With k = 1 it made an island of marsh, since every spot nearest to E copies it. With k = 7
          there is no island, since the hill examples around E outvote it.
        accept: >-
          One mark for the island at k = 1, and one for E being outvoted at k = 7. The k = 7 border
          also moves toward E, but students need not say so.
      rare:
        kind: open
        marks: 2
        text: >-
          {bold(With a partner:)} We add just two examples of a rare third species. Why is k = 7 a
          poor choice now?
        sample: >-
          The rare species can get only two of the seven votes, so it never wins. A large k wipes
          out small real groups as well as mistakes.
        accept: One mark for “two votes at most,” and one for the rare species being missed.

support:
  rows: [A, B, C, D, E, F]
  questions: [one-p1, wrong-one, wrong-maps, island]
  text: >-
    Have the student measure only examples {support_rows}, and do {support_questions}. Before they
    shade, point to a few spots near E and ask: “Which example is nearest here?” The same key marks
    their answers.

challenge:
  text: >-
    Give E its correct label back. Choose another example to mislabel, so that the border for k = 1
    moves but no island appears. Sketch the new border on the first plot. Why would this
    mistake be harder to notice than E’s?
  sample: >-
    Mislabel B, which lies beside the border. Its patch joins the hill region, so the border only
    bulges. It is harder to notice because an example there could really be either species.
  accept: >-
    A, B, C, D, H, I or M, with its patch joined to the other side, and the idea that the mistake
    does not stand out.

early_finishers:
  disagree:
    text: >-
      On the top two maps, find a grid point, other than {new_points}, where k = 1 and k = 7
      disagree. Prove it with distances.
    sample:
      - {text: "{disagreement}", unless: class_set}
      - text: >-
          Any point between the two borders will do. At the bottom right, for instance, the nearest
          example is M, a hill violet, but marsh violets outvote it.
        when: class_set
    accept: Any point that is in the hill region on one map and the marsh region on the other.
  halfway:
    text: >-
      On the top map for k = 1, draw a line from A at {at(A)} to B at {at(B)}. Where does the
      border cross it, and why?
    sample: >-
      Halfway, at a right angle. The border is made of spots that are equally near to a hill example
      and a marsh example.
    accept: “In the middle,” with the idea of equal distances.
  detective:
    text: A museum has thousands of labeled flowers. How could this program help find wrong labels?
    sample: >-
      Label each flower from its neighbors, leaving the flower itself out. Where they outvote its own
      label, ask an expert to look again.
    accept: Any plan that looks for examples that disagree with their neighbors.

teacher:
  goal: >-
    Students read and shade decision regions, and explain why one wrong label fools one neighbor but
    not a vote of seven.
  preparation: Five to ten minutes. No computing background is needed.
  technology: None. The numbers are small, so no calculators are needed.
  independence: Medium. Students work alone, with one stop to look at the maps together.
  materials: Pencils, erasers, a board, and spare paper for early finishers.
  background: >-
    Each flower is a point on a grid. A new flower gets the label that most of its nearest examples
    have; {bold(k)} is how many of them vote. Shade every spot by the label it would get, and you
    have a map of {bold(decision regions)}. With k = 1, each example rules the patch around it, so a
    wrong label makes an island. With k = 7, its neighbors outvote it.
  before_the_bell:
    - Look at the shaded map for question {question(wrong-maps)} in the answer key.
  board:
    - Each flower is (petal length, petal width). k = how many neighbors vote.
    - "Distance: find the two gaps, square them, add."
    - "From A {at(A)} to F {at(F)}:"
    - "{steps(A, F)}"
  script: >-
    “Think of a map that shows which school is nearest to every home in town. Somewhere there is a
    border, where one step changes the answer. A program that learns from examples has borders too.
    Today it has {example_count} made-up flowers, of two species. You will label a few new ones, read
    its map, and then find out what happens when a tired scientist writes down one wrong label. Read
    the box at the top of your sheet, and then we will do one together.”
  schedule:
    open:
      minutes: 5
      teacher: Take attendance. {hand_out} Read the opening script.
      students: Read the opening box.
    model:
      minutes: 4
      teacher: >-
        Read the board example, one step at a time. Ask the class for the distance from A {at(A)} to
        C {at(C)}. {bold(Answer:)} {sum(A, C)}.
      students: Follow the example, then try one.
    label:
      minutes: 14
      teacher: >-
        Set {part(label)}. Say: “For P1, count each gap along the grid lines. For P2, do not
        measure: just look at the examples around it.”
      students: Measure for P1, then label P1 and P2.
    maps:
      minutes: 5
      teacher: >-
        Stop the class, and turn to the top two maps. Say: “Put a finger anywhere on a map. The
        shading tells you the label that a new flower would get there, with no measuring.” Set
        question {question(both-p3)}.
      students: Compare the maps, and read off P3.
    shade:
      minutes: 7
      teacher: >-
        Set question {question(wrong-maps)}. Say: “Start from the map above. Wherever you are unsure,
        ask which example is nearest, and shade if it is labeled hill. Rough borders are fine.”
      students: Shade the map with the wrong label.
    reason:
      minutes: 8
      teacher: Set questions {questions(island, rare)}. Let partners discuss the last one.
      students: Write their reasons, the last one in pairs.
    check:
      minutes: 5
      teacher:
        - {text: "Read out the first section of the answer key, and show its map.", unless: class_set}
        - text: >-
            Do not read out labels. Say: “Add up your smallest distances from P1. If the total is not
            the one above your table, find the slip.” Hold up the key’s map for question
            {question(wrong-maps)}, which is the same on every sheet, and read out the sample answer
            to question {question(island)}.
          when: class_set
        - If there is time, use “Questions worth asking,” below.
      students: Check and correct their own work.
    collect:
      minutes: 2
      teacher: Collect the sheets.
      students: Check for their name, and hand in.
  what_if:
    stuck:
      situation: A student cannot start the shading
      response: >-
        Say: “Copy the border from the map above. Then put a dot halfway between E
        and each example around it, and join the dots.”
    no-island:
      situation: A student copies the map above, with no change
      response: "Say: “Put your pencil right beside E. Which example is nearest? What is its label now?”"
    wrong-side:
      situation: A hill example is outside the shading on a map for seven neighbors
      response: That is not a misprint. Most of the seven examples nearest to that spot are marsh.
    different-distances:
      situation: Two students get different distances
      response:
        - text: That is expected. The examples and maps are the same, but the new flowers differ.
          when: class_set
        - The usual slips are doubling a gap, and adding before squaring.
    tie:
      situation: There is a tie
      response:
        - {text: "Point to the tie rule in the opening box. {ties}", unless: class_set}
        - {text: Point to the tie rule in the opening box. No tie changes a label., when: class_set}
    marking:
      situation: You are marking questions {questions(one-p1, wrong-maps)}
      response: >-
        Give one mark for each blank. In the shading, give one for the long border and one for the
        unshaded island around E.
  discussion:
    - >-
      Does the program know that E’s label is wrong? (No. It trusts every label. With seven
      neighbors, the mistake is only outvoted.)
    - >-
      The maps are shaded right into the corners, far from any example. Should we trust them there?
      (Not much. The program always answers, even where it has seen nothing.)
    - >-
      Which is the better cure for wrong labels, a larger k or checking the data? (Checking removes
      the mistake but takes time. A larger k is free, but blurs real detail too.)
