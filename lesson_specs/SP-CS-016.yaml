format: 1
id: SP-CS-016
title: Teaching a Computer with Examples
subtitle: A Paper Nearest-Neighbor Classifier
subject: Computer science
ages: 14–18
order: 1
teaches: How stored examples label a new message, and why one neighbor and three can disagree
minutes: 50
pages: 2

nouns: {item: message, items: messages}
features:
  - {name: exclamation marks, short: marks, range: [0, 10], counts: exclamation-marks}
  - {name: all-capital words, short: capitals, range: [0, 10], counts: capital-words}
method:
  distance: manhattan
  k: [1, 3]
examples:
  - {id: A, at: [7, 5], label: spam}
  - {id: B, at: [1, 0], label: normal}
  - {id: C, at: [2, 2], label: normal}
  - {id: D, at: [5, 4], label: spam}
  - {id: E, at: [9, 7], label: spam}
  - {id: F, at: [0, 3], label: normal}
  - {id: G, at: [10, 2], label: spam}
  - {id: H, at: [5, 0], label: normal}
  - {id: I, at: [6, 8], label: spam}
new_points:
  - {id: N1, at: [8, 4]}
  - {id: N2, at: [2, 0]}
  - {id: N3, at: [3, 4]}
worked_example: {from: A, to: N3}

intent:
  one-and-three-disagree: {kind: disagree, point: any, k: [1, 3]}
  harmless-tie: {kind: harmless-tie, point: any, k: 3}
  no-deciding-ties: {kind: no-deciding-ties}
  small-ties: {kind: small-ties}
  challenge-has-an-answer: {kind: disagree-elsewhere}
  a-is-spam: {kind: labeled, example: A, label: spam}

versions:
  pinned: [A, D, N3]
  ranges:
    spam: [[3, 10], [2, 9]]
    normal: [[0, 5], [0, 5]]
    N1: [[0, 9], [0, 8]]
    N2: [[0, 9], [0, 8]]

opening:
  heading: How the program decides
  examples_heading: The {example_count} training examples
  text:
    - >-
      This program sorts messages into {bold(spam)} (unwanted junk) and {bold(normal)}. It has no
      rules, only {example_count} {bold(training examples)} that a person has labeled. It keeps two
      counts, or {bold(features)}, for each: first the exclamation marks, then the words written
      all in capital letters, like FREE. To label a new message:
    - style: step
      text: "{bold(Measure its distance to each example.)} {distance_rule}"
    - style: step
      text: >-
        {bold(Ask the nearest examples, its neighbors.)} With one neighbor, copy the label of the
        nearest. With three neighbors, the three nearest vote, and the label with more votes wins.

parts:
  measure:
    title: Measure the distances
    questions:
      table:
        kind: distances
        point: N3
        numbered: false
        text: New message N3 is at {at(N3)}. Find its distance to each example.
  label:
    title: Label the new messages
    questions:
      nearest-n3: {kind: nearest, point: N3}
      one-n3:
        kind: vote
        point: N3
        k: 1
        ask_neighbors: false
        text: Label N3 using one neighbor.
      three-n3:
        kind: vote
        point: N3
        k: 3
        text: Label N3 using three neighbors.
      shortlist:
        kind: shortlist
        points: [N1, N2]
        text:
          - unless: support
            text: >-
              For N1 and N2, use the plot to pick the four or five nearest examples. Measure only
              those, in this table.
      one-n1: {kind: vote, point: N1, k: 1, text: Label N1 using one neighbor.}
      one-n2: {kind: vote, point: N2, k: 1, text: Label N2 using one neighbor.}
      three-n1: {kind: vote, point: N1, k: 3, text: Label N1 using three neighbors.}
      three-n2: {kind: vote, point: N2, k: 3, text: Label N2 using three neighbors.}
      disagree:
        kind: compare
        text: Name a new message on which one neighbor and three disagree. Why do they?
        lines: 1
        sample: >-
          The nearest example has one label, but the next nearest have the other label and outvote
          it.
        accept: Any one such message, with the idea that the nearest example is outvoted.
      understand:
        kind: open
        text: Does the program understand what a message says? How do you know?
        sample: >-
          No. It sees only two counts for each message and compares them with the examples. It never
          reads the words.
        accept: “No,” with any reason that says it uses only numbers or counts.
      odd-vote:
        kind: open
        text: Why is a vote of three neighbors more useful than a vote of two?
        sample: >-
          Two neighbors can split one to one, and only a tie rule can settle it. Three votes between
          two labels always have a winner.
        accept: Any mention that an even number can split equally.
      friend:
        kind: open
        text: >-
          A friend’s text has the same two counts as A. What does one neighbor call it? What went
          wrong?
        sample: >-
          Spam, because A is at distance 0 and A is spam. The label is wrong: the two counts cannot
          tell an excited friend from a spammer.
        accept: “Spam,” with the idea that different messages can have the same counts.
      wrong-label:
        kind: open
        text: >-
          Someone gives one training example the wrong label. Is one neighbor or three more easily
          fooled? Why?
        sample: >-
          One neighbor. Every message nearest to that example copies the mistake. With three, the
          other two can outvote it.
        accept: “One neighbor,” with the idea that a vote can overrule one bad example.
      whose-examples:
        kind: open
        text: >-
          {bold(With a partner:)} Every example came from one person’s phone. Why is that a problem
          for others?
        sample: >-
          It only knows how that person’s friends and spammers write. Other people’s normal messages
          may look different, so they could land near the spam examples and be blocked.
        accept: Any answer that says the examples do not stand for everyone.
      fool-it:
        kind: open
        text: >-
          {bold(With a partner:)} How could a spammer get past this program? What would help to stop
          them?
        sample: >-
          Write calmly, with no exclamation marks or capitals, to land among the normal examples. It
          would help to add a feature, such as the number of links, and new examples of calm spam.
        accept: A way to look like the normal examples, and any sensible new feature or examples.

support:
  rows: [A, B, C, D]
  questions: [nearest-n3, one-n3, one-n1, one-n2, understand]
  text: >-
    Have the student use only examples {support_rows}, and do {part(measure)} for those, then
    {support_questions}. The answers are the same as with all {example_count} examples, so you can
    mark them from the same key.

challenge:
  map: true
  text: >-
    Find a position on the plot, other than {new_points}, where one neighbor and three give
    different labels. Show the distances and votes that prove it.
  sample:
    - {text: "{disagreement}", unless: class_set}
    - text: The nearest example has one label, and the next nearest outvote it.
      when: class_set
  accept: Any dark cell on the map other than {new_points}, with the nearest examples shown.

early_finishers:
  invent:
    map: true
    text: >-
      Invent a message with up to ten of each feature. Count its features, then label it with one
      neighbor and with three.
    sample:
      - >-
        “WIN a FREE phone NOW!!!!!!” is at {counts(WIN a FREE phone NOW!!!!!!)}. Look any position up
        on the map.
      - {text: "{votes_for(WIN a FREE phone NOW!!!!!!)}", unless: class_set}
    accept: Any message whose counts are right and whose two labels match the map.
  more-features:
    text: Propose two more features. For each, say how it could help and how it could mislead.
    sample: >-
      The number of links helps because spam wants a click, but friends share links too. Whether the
      sender is a known contact helps, but a new teacher or doctor is unknown too.
    accept: Any two things that can be counted or checked, each with a help and a risk.
  unfair:
    text: Explain how this program could be unfair to someone who writes excitedly.
    sample: >-
      Their messages have many marks and capitals, so they land near the spam examples and are
      blocked again and again, though they did nothing wrong.
    accept: Any answer that links a writing style to being labeled spam more often.

teacher:
  goal: >-
    Students label new messages from the nearest stored ones, see where one neighbor and a vote of
    three disagree, and say how the choice of examples affects the answers.
  preparation: Five to ten minutes. No computing background is needed.
  technology: None. No devices and no calculators.
  independence: High. Students work alone from a written method, then talk in pairs.
  materials: Pencils, a board, and spare paper for early finishers.
  background: >-
    Each message is boiled down to two counts, which make it a point on a grid. To label a new
    message, find the stored messages closest to it and go by their labels. “Closest” takes only
    subtracting and adding.
  before_the_bell:
    - >-
      Keep one fact in mind: the program only compares counts. It never reads or understands a
      message.
  board:
    - Each message is (exclamation marks, ALL-CAPITAL words).
    - Distance = gap in marks + gap in capitals. A gap is never negative.
    - "From A {at(A)} to N3 {at(N3)}: {sum(A, N3)}"
    - "From D {at(D)} to N3 {at(N3)}: ?"
  script: >-
    “Your phone or email hides junk messages, called spam. Nobody wrote a rule for every one of
    them. The program was shown examples. Today you are that program. You have {example_count}
    labeled messages, and all you know about each is two numbers. When a new message arrives, you
    find the examples nearest to it and let them decide. All you need is subtracting and adding.
    Read the box at the top of your sheet, and then we will do one together.”
  schedule:
    open:
      minutes: 5
      teacher: Take attendance. {hand_out} Read the opening script.
      students: Read the opening box.
    model:
      minutes: 7
      teacher:
        - >-
          Point to the board and say: “A has {value(A, 1)} exclamation marks and N3 has
          {value(N3, 1)}. A has {value(A, 2)} all-capital words and N3 has {value(N3, 2)}. Add the
          two gaps: {sum(A, N3)}.”
        - "Ask the class for the distance from D. {bold(Answer:)} {sum(D, N3)}."
      students: Follow the example, then work out D.
    measure:
      minutes: 10
      teacher: Set {part(measure)}. Walk around, and look out for negative gaps.
      students: Find the {example_count} distances to N3.
    label:
      minutes: 12
      teacher: >-
        Set questions {questions(nearest-n3, three-n2)}. Say: “For N1 and N2, do not measure all
        {example_count}. Use the plot to pick the nearest few.”
      students: Label the new messages with one neighbor and with three.
    reason:
      minutes: 10
      teacher: >-
        Set questions {questions(disagree, fool-it)}. With four minutes left, let partners discuss
        {question(whose-examples)} and {question(fool-it)}.
      students: Write their reasons, the last two in pairs.
    check:
      minutes: 4
      teacher:
        - text: >-
            Read out the first section of the answer key: the {part(measure)} table and
            {read_aloud}.
          unless: class_set
        - text: >-
            Do not read out labels. Say: “Add up your distances in {part(measure)}. If the total is
            not the one printed above the table, find the slip, then look again at questions
            {questions(nearest-n3, three-n3)}.” Then read out the sample answers to
            {question(understand)} and {question(odd-vote)}.
          when: class_set
      students: Check and correct their own work.
    collect:
      minutes: 2
      teacher: Collect the sheets.
      students: Check for their name, and hand in.
  what_if:
    real-ai:
      situation: A student asks, “Is this real AI?”
      response: >-
        Say: “Yes. This is a real machine-learning method, called nearest neighbor. Real filters use
        far more examples and features, and often other methods, but they learn from labeled
        examples too.”
    different-distances:
      situation: Two students get different distances
      response:
        - text: That is expected, except for A and D. Their sheets have different numbers.
          when: class_set
        - >-
          Have each say both gaps aloud. The usual slips are a negative gap, and mixing marks with
          capitals.
    tie:
      situation: There is a tie
      response:
        - {text: "Point to the tie rule in the opening box. {ties}", unless: class_set}
        - text: >-
            Point to the tie rule in the opening box. Every sheet has a tie for third place, and on
            no sheet does a tie change a label.
          when: class_set
    dispute:
      situation: Someone disputes what counts as spam
      response: >-
        Say: “Good point. A person chose these labels, and the program can only copy them. Use them
        as printed, and save your argument for question {question(whose-examples)}.”
