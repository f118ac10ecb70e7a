format: 1
id: cats-and-dogs
extends: template
title: Cat or Dog?
subtitle: Supervised Learning in Three Steps
subject: Computer science
ages: 14–18
order: 5
teaches: Supervised and lazy learning, the words for them, and the method’s strengths and weaknesses
minutes: 50
pages: 2

nouns: {item: animal, items: animals}
features:
  - {name: weight (kg), short: weight, range: [0, 14]}
  - {name: snout length (cm), short: snout, range: [0, 8]}
method:
  distance: manhattan
  k: 3
examples:
  - {id: A, at: [5, 3], label: cat}
  - {id: B, at: [7, 5], label: dog}
  - {id: C, at: [6, 3], label: cat}
  - {id: D, at: [9, 6], label: dog}
  - {id: E, at: [4, 1], label: cat}
  - {id: F, at: [11, 7], label: dog}
  - {id: G, at: [3, 2], label: cat}
  - {id: H, at: [2, 2], label: dog}
new_points:
  - {id: N1, at: [7, 4]}
  - {id: N2, at: [2, 1]}
worked_example: {from: A, to: N1}

intent:
  small-ties: {kind: small-ties}
  no-deciding-ties: {kind: no-deciding-ties}
  h-is-a-dog: {kind: labeled, example: H, label: dog}

versions:
  # H is the outlier: these ranges keep every other dog far from it.
  pinned: [A, H, N1]
  ranges:
    cat: [[3, 4], [1, 3]]
    C: [[4, 7], [1, 4]]
    B: [[6, 9], [5, 6]]
    D: [[7, 10], [5, 7]]
    F: [[9, 12], [6, 7]]
    N2: [[3, 10], [2, 6]]

opening:
  heading: How the program learns
  examples_heading: The training data (made up for this lesson)
  text:
    - >-
      An animal shelter wants a program that tells cats from dogs. Staff measured two
      {bold(features)} of each animal and gave it a {bold(label)}. Learning from labeled examples is
      {bold(supervised learning)}. This program is a {bold(lazy learner)}: it stores the examples and
      makes no rule. For each new animal, it takes three steps:
    - {style: step, text: "{bold(Measure)} the distance to every example. {distance_rule}"}
    - {style: step, text: "{bold(Keep)} the three nearest examples, the {bold(neighbors)}."}
    - {style: step, text: "{bold(Vote.)} The new animal gets the label that most neighbors have."}

parts:
  measure: drop
  decide: drop
  think: drop
  steps:
    title: Take the three steps
    questions:
      table:
        kind: distances
        point: N1
        marks: 3
        text: "{bold(Measure)} each distance to N1 at {at(N1)}."
      vote-n1: {kind: vote, point: N1, marks: 2, text: "{bold(Keep and vote.)} Label N1."}
      one-more:
        kind: redo
        point: N1
        ask_neighbors: false
        marks: 1
        edits: [{id: J, at: [8, 4], label: dog}]
        text: Label N1 again.
  again:
    title: Take the steps again
    questions:
      shortlist:
        kind: shortlist
        points: [N2]
        text: >-
          Leave J out. Pick the four or five examples that look nearest to N2 on the plot. Measure
          only those.
      vote-n2: {kind: vote, point: N2, marks: 2, text: "{bold(Keep and vote.)} Label N2."}
  judge:
    title: Strengths and weaknesses
    questions:
      rabbits:
        kind: open
        marks: 2
        text: The shelter starts to take rabbits. What must staff add? Do the three steps change?
        sample: >-
          Some examples labeled “rabbit.” The steps stay the same, so one strength is that the
          method handles any number of labels with no new rules.
        accept: One mark for labeled rabbit examples, and one for “the steps do not change.”
      million:
        kind: open
        marks: 2
        text: With a million examples, is this program slow to train or slow to answer? Why?
        sample: >-
          Slow to answer. Training only stores the examples, but every new animal needs a million
          distances, and then a search for the smallest.
        accept: One mark for “slow to answer,” and one for measuring to every example each time.
      outlier:
        kind: open
        marks: 2
        text: >-
          Tiny dog H is an {bold(outlier)}, far from the other dogs. What error could it cause? How does
          voting help?
        sample: >-
          A small cat could have H as its nearest example and be called a dog. In a vote of three,
          two cats can outvote H.
        accept: One mark for a cat being called a dog, and one for H being outvoted.
  words:
    title: Glossary and journal
    questions:
      glossary:
        kind: match
        marks: 4
        text: Beside each term, write the letter of its meaning. Every two right earn a mark.
        pairs:
          - {term: machine learning, meaning: Any way for a computer to get better at a task by using data}
          - {term: supervised learning, meaning: Learning from examples that come with the right answers}
          - {term: unsupervised learning, meaning: Finding groups in examples that come with no answers}
          - {term: features, meaning: The things measured about each example}
          - {term: labels, meaning: The right answers that people attach to examples}
          - {term: training, meaning: The step in which a program takes in its examples}
          - {term: training data, meaning: The examples that a program learns from}
          - {term: test data, meaning: Examples held back to check a program afterward}
      journal:
        kind: open
        marks: 3
        lines: 4
        text: >-
          {bold(Journal.)} Think of something that you learned to recognize from examples. What were
          the features, and who gave the labels? How was your learning different from this program’s?
        sample: >-
          I learned to spot ripe bananas by color and softness. My dad gave the labels: “ripe” or
          “not yet.” I made a rule and forgot the examples, but the program keeps them all.
        accept: One mark each for features, a source of labels, and a real difference.

support:
  rows: [A, B, C, D]
  questions: [table, vote-n1, one-more, rabbits, glossary]
  text: >-
    Have the student use only examples {support_rows}, and answer {support_questions}. Have them
    circle the three smallest distances before they vote. The answers are the same as with all
    {example_count} examples. In the glossary, start with the terms that are bold in the opening box.

challenge:
  text: >-
    Some programs turn their examples into a rule, then throw them away. Write a one-line rule for
    cat or dog, and try it on every example. How is it better than the lazy program, and how is it
    worse?
  sample: >-
    “If the snout is longer than any cat’s in the table, say dog. Otherwise say cat.” It gets every
    example right except H. It is quicker, with just one comparison. But a new kind of animal needs
    a new rule.
  accept: Any rule that is checked against the table, with one advantage and one drawback.

early_finishers:
  invent: drop
  feature: drop
  bad-data:
    text: >-
      One new animal will not stand on the scale, so its weight is missing. Another wriggles, and
      its weight reads far too high. What goes wrong in each case, and what could staff do?
    sample: >-
      With a missing value there is no distance, so staff could compare snouts alone. A wrong
      reading, called noise, gives the wrong neighbors, so staff could weigh it again.
    accept: A problem and a sensible remedy for each animal.
  code:
    text: >-
      Optional coding task: write the three steps as a program, in Python or in plain words. It
      should work for any number of neighbors, k. Ignore ties, and try it on N1.
    sample:
      - In Python, with each example written as (weight, snout, label).
      - style: code
        text: |-
          def classify(examples, new_weight, new_snout, k):
              # 1. Measure
              measured = []
              for weight, snout, label in examples:
                  distance = abs(weight - new_weight) + abs(snout - new_snout)
                  measured.append((distance, label))
              # 2. Keep
              nearest = sorted(measured)[:k]
              # 3. Vote
              votes = [label for distance, label in nearest]
              return max(votes, key=votes.count)
    accept: >-
      Anything that measures to every example, keeps the k nearest and returns their most common
      label. With k = 3 it should agree with question {question(vote-n1)}. You need not read code:
      ask the student to point to the three steps.

teacher:
  goal: >-
    Students carry out the three steps of the nearest-neighbor method, weigh its strengths and
    weaknesses, and match eight machine-learning terms to their meanings.
  preparation: Five to ten minutes. No computing background is needed.
  technology: None. No calculators, and the optional coding task can be done on paper.
  independence: High. Students work alone, and may talk in pairs about strengths and weaknesses.
  materials: Pencils, a board, and spare paper for early finishers.
  background: >-
    The program labels a new animal by finding the three stored animals most like it and taking a
    vote. It is {bold(supervised)} because people supplied the right answers, and {bold(lazy)}
    because it only stores them and never works out a rule. That makes it simple, and it assumes
    little about the data. But it is slow with many examples, and odd, wrong or missing measurements
    upset it.
  before_the_bell:
    - Read the glossary answers, question {question(glossary)} in the key.
  board:
    - "{bold(1. Measure. 2. Keep the three nearest. 3. Vote.)}"
    - Each animal is (weight, snout length). Distance = gap in weight + gap in snout.
    - "From A {at(A)} to N1 {at(N1)}: {sum(A, N1)}"
    - "From H {at(H)} to N1 {at(N1)}: ?"
  script: >-
    “Nobody gave you a rule for telling a cat from a dog. People pointed and said ‘cat’ or ‘dog’
    until you could do it. When a computer gets better at a task by using data, that is machine
    learning. If people give it the right answers to learn from, it is supervised. If it has to find
    groups with no answers given, it is unsupervised. Afterward we check it on test data, which it
    has never seen. Today you are a supervised program with {example_count} made-up animals to go on.
    Read the box at the top of your sheet.”
  schedule:
    work: drop
    check: drop
    collect: drop
    open:
      minutes: 5
      teacher: Take attendance. {hand_out} Read the opening script.
      students: Listen, then read the opening box.
    model:
      minutes: 5
      teacher:
        - >-
          Say: “A weighs {value(A, 1)} kilograms and N1 weighs {value(N1, 1)}. Their snouts are
          {value(A, 2)} and {value(N1, 2)} centimeters. Add the two gaps: {sum(A, N1)}. On the plot,
          that is the number of steps along the grid lines.”
        - "Ask for the distance from H. {bold(Answer:)} {sum(H, N1)}."
      students: Follow the example, then work out H.
    steps:
      minutes: 13
      teacher: >-
        Set {part(steps)} and {part(again)}. Say: “Animal J counts in question {question(one-more)}
        only. Notice that adding it to the list is all the training this program needs.”
      students: Measure, keep and vote.
    judge:
      minutes: 9
      teacher: Set {part(judge)}. Let partners talk before they write.
      students: Explain one strength and two weaknesses.
    words:
      minutes: 12
      teacher: Set {part(words)}. After five minutes, move everyone on to the journal.
      students: Match the terms, then write alone.
    review:
      minutes: 4
      teacher:
        - text: >-
            Read out the first section of the answer key, {read_aloud}. If there is time, use
            “Questions worth asking,” below.
          unless: class_set
        - text: >-
            Do not read out labels. Say: “Add up your distances in question {question(table)}. If
            the total is not the one printed there, find the slip.” Then read out the glossary
            answers, which are the same on every sheet.
          when: class_set
      students: Check and correct their own work.
    hand-in:
      minutes: 2
      teacher: Collect the sheets.
      students: Hand in a named sheet.
  what_if:
    dispute: drop
    one-vote:
      situation: A student copies the label of the nearest animal
      response: That skips two steps. Have them circle the three smallest distances, then count labels.
    diagonal:
      situation: A student measures diagonally on the plot
      response: Distance here is steps across plus steps up or down, along the grid lines.
    mixed-terms:
      situation: A student mixes up the terms
      response: >-
        Say: “Features are what you measure, and labels are the answers. Training is something you
        do, and training data is what you do it with.”
    units:
      situation: A student says that kilograms and centimeters cannot be added
      response: >-
        Say: “Well spotted. The program ignores units. It gets away with that here because both
        features have numbers of about the same size.”
    marking:
      situation: You are marking {part(steps)} and {part(again)}
      response: >-
        Take one mark off the table for each wrong distance. In the votes, give one mark for each
        blank that follows from the student’s own distances.
  discussion:
    - >-
      What did anyone need to know about cats to build this? (Very little. It assumes only that
      similar animals share a label. Being so simple is a strength.)
    - >-
      What would the program call a fox? (Cat or dog. It can give only the labels that it has seen.)
    - >-
      Cover the labels. What could a program still find out? (That the animals fall into groups, but
      not the groups’ names. That is unsupervised learning.)
    - >-
      Should staff delete H? (Not if it was measured correctly. Tiny dogs exist, so it is better to
      add more of them, or another feature.)
