format: 1
id: good-and-fair
extends: template
title: Is It Any Good, and Is It Fair?
subtitle: Testing a Program That Judges People
subject: Computer science
ages: 14–18
order: 7
teaches: Choosing k, scoring a test set with a confusion matrix, and who is hurt by skewed examples
minutes: 50
pages: 2

nouns: {item: learner, items: learners}
features:
  - {name: paid lessons, short: lessons, range: [0, 14]}
  - {name: drives with family, short: drives, range: [0, 14]}
method:
  distance: manhattan
  k: [1, 3, 5]
examples:
  - {id: A, at: [3, 6], label: fail}
  - {id: B, at: [3, 4], label: fail}
  - {id: C, at: [3, 1], label: fail}
  - {id: D, at: [8, 1], label: fail}
  - {id: E, at: [13, 7], label: pass}
  - {id: F, at: [10, 2], label: pass}
  - {id: G, at: [11, 7], label: pass}
  - {id: H, at: [1, 10], label: pass}
  - {id: I, at: [6, 11], label: pass}
  - {id: J, at: [4, 11], label: pass}
test_set:
  - {id: T1, at: [2, 12], label: pass}
  - {id: T2, at: [10, 4], label: fail}
  - {id: T3, at: [11, 5], label: pass}
  - {id: T4, at: [2, 7], label: pass}
  - {id: T5, at: [2, 3], label: fail}
  - {id: T6, at: [3, 13], label: pass}
  - {id: T7, at: [12, 2], label: pass}
  - {id: T8, at: [7, 4], label: fail}
worked_example: {from: A, to: T1}

intent:
  no-deciding-ties: {kind: no-deciding-ties}
  one-best-k: {kind: best-k, question: choose}
  good-but-not-perfect: {kind: mistakes, question: test, least: 1, most: 2}
  t1-passes-at-first: {kind: answer, point: T1, k: 3, label: pass}
  few-held-back-at-first: {kind: mistakes, question: test, label: pass, least: 0, most: 1}
  skew-holds-more-back: {kind: mistakes, question: skewed, label: pass, least: 3}

versions:
  # H, I, J, T1, T4 and T6 passed on few paid lessons. The other passes are too far away for H, I or
  # J to vote on them, so the skew hurts only that group.
  pinned: [A, H, T1]
  ranges:
    fail: [[1, 6], [1, 5]]
    D: [[6, 10], [1, 5]]
    E: [[10, 13], [6, 8]]
    F: [[10, 13], [1, 3]]
    G: [[11, 13], [3, 7]]
    I: [[4, 6], [11, 13]]
    J: [[3, 4], [10, 11]]
    T2: [[6, 10], [2, 7]]
    T3: [[12, 13], [5, 7]]
    T4: [[1, 4], [7, 9]]
    T6: [[1, 4], [11, 13]]
    T7: [[11, 13], [1, 3]]
    T8: [[3, 8], [3, 7]]

opening:
  heading: How the program decides
  examples_heading: The training set (made up for this lesson)
  text:
    - >-
      A driving school lets a learner take the road test only if this program says {bold(pass)}. It
      stores {example_count} past learners with their real results: the {bold(training set)}. Eight
      more, T1–T8, are hidden from it: the {bold(test set)}.
    - {style: step, text: "{bold(Measure the distance to each stored learner.)} {distance_rule}"}
    - style: step
      text: "{bold(Hold a vote of the nearest.)} The number of voters is called {bold(k)}. The label with more votes wins."

parts:
  measure: drop
  decide: drop
  think: drop
  tune:
    title: Choose k
    questions:
      choose:
        kind: choose-k
        on: leave-one-out
        marks: 4
        text: >-
          Each stored learner was left out in turn, and labeled by a vote of the others. This is
          {bold(leave-one-out)}. For each k, count the answers that match the true label. Which k does
          best?
  good:
    title: Is it any good?
    questions:
      shortlist:
        kind: shortlist
        points: [T1, T2]
        check: 3
        text:
          - text: >-
              Whichever k you chose, use k = 3 from now on. Measure to the learners that look nearest
              on the plot.
            unless: support
          - {text: Use k = 3. Measure to the learners that look nearest on the plot., when: support}
      test:
        kind: score
        k: 3
        work: [T1, T2]
        ask: [confusion, accuracy]
        marks: 5
        text: >-
          Label T1 and T2, and circle every mistake. Count all eight learners into the grid, called a
          {bold(confusion matrix)}. Then find the {bold(accuracy)}: the fraction of answers that are
          right.
      no-peeking:
        kind: open
        marks: 1
        lines: 1
        text: Why did we choose k without using the test set?
        sample: >-
          We would have picked the k that suits those eight learners, so the score would look better
          than it would on new ones.
        accept: Any answer that says the test must stay unseen, or that the score would mislead.
  fair:
    title: Is it fair?
    questions:
      skewed:
        kind: score
        k: 3
        work: [T1, T2]
        edits: [{id: H, remove: true}, {id: I, remove: true}, {id: J, remove: true}]
        marks: 3
        text: >-
          The training set is now {bold(skewed)}: one kind of learner is missing. Label T1 and T2
          again, circle every mistake, and find the accuracy.
      who:
        kind: open
        marks: 2
        text: Look at the new mistakes. What do those learners have in common, and why is that unfair?
        sample: >-
          They passed with few paid lessons and many family drives. Nobody like them is stored now,
          so ready drivers are kept from the test, perhaps only because they cannot afford lessons.
        accept: One mark for few paid lessons or many family drives, and one for the harm to them.
      fix:
        kind: open
        marks: 2
        text: "{bold(With a partner:)} How should the school fix the program, and check that it is fair?"
        sample: >-
          Add examples of learners who practiced with family. Then test on new learners, and compare
          the mistakes for each group as well as the overall accuracy.
        accept: One mark for adding the missing kind of learner, and one for checking each group.

support:
  questions: [test, skewed, who]
  text: >-
    Set only {support_questions}, with k = 3. In question {question(test)}, have the student put one
    tally mark in the grid for each learner. For question {question(who)}, have them circle the new
    mistakes on the plot, and say what they notice.

challenge:
  text: >-
    At another school, 95 of every 100 learners pass. A useless program says “pass” for everyone.
    Draw its confusion matrix for 100 learners, and find its accuracy. Then invent a score that
    shows how useless it is.
  sample: >-
    All 100 are in the “says pass” column: 95 in the pass row and the other five in the fail row. So
    its accuracy is 95%. For a better score, count only the learners who really fail, and ask how
    many it spots: none. That score is called recall.
  accept: An empty “says fail” column, 95%, and any score that looks at each true label separately.

early_finishers:
  invent: drop
  feature: drop
  own-examples:
    text: >-
      The school tests the program on its own training set with k = 1, leaving nobody out, and
      advertises a perfect score. Why does that prove nothing?
    sample: >-
      Each learner’s nearest neighbor is that same learner, at distance zero, so the program copies
      the right answer. It shows nothing about new learners.
    accept: Any answer that says the program has already seen the answers.
  never-finds-out:
    text: >-
      Only learners who are labeled “pass” may take the road test. Which kind of mistake will the
      school never find out about? What happens if it trains the next program on its new results?
    sample: >-
      It never learns that a “fail” would have passed. Those learners never join the examples, so
      the next program is missing the same people and repeats the mistake.
    accept: Wrong “fail” answers stay hidden, so the skew lasts or grows.

teacher:
  goal: >-
    Students choose k without touching the test set, score a program with accuracy and a confusion
    matrix, and show who is hurt when one group is missing from its examples.
  preparation: Ten minutes. No computing background is needed.
  technology: None. Accuracy can stay as a fraction, so no calculators are needed.
  independence: Students work alone after a short start to each part, and finish in pairs.
  materials: Pencils, a board, and spare paper.
  background: >-
    The program predicts a learner driver’s result by a vote of the most similar past learners.
    Students first pick {bold(k)}, the number of voters. Then they score the program on learners it
    has never seen, and sort its answers into a grid of true result against prediction, the
    {bold(confusion matrix)}. Last, they remove the stored learners who passed on few paid lessons,
    and find that it now fails people like them.
  before_the_bell:
    - "Keep one fact in mind: students write what the program says, even when it is wrong."
  board:
    - Each learner is (paid lessons, drives with family). Distance = the two gaps added.
    - "From A {at(A)} to T1 {at(T1)}: {sum(A, T1)}"
    - "From H {at(H)} to T1 {at(T1)}: ?"
    - Accuracy = right answers ÷ all answers
    - "Confusion matrix: row = what really happened, column = what the program says"
  script: >-
    “Imagine that a computer decides whether you may take your driving test. You would want to know
    two things. Is it usually right? And is it right for people like you? Today you are the
    inspectors of a made-up driving school. Its program looks up the past learners who are most like
    you, and lets them vote. You will choose how many vote, give it an exam that it has not seen,
    and then find out what happens when some people are left out. Read the box at the top of your
    sheet.”
  schedule:
    work: drop
    check: drop
    collect: drop
    open:
      minutes: 4
      teacher: Take attendance. {hand_out} Read the opening script.
      students: Read the opening box.
    model:
      minutes: 4
      teacher:
        - >-
          Say: “A had {value(A, 1)} lessons and T1 had {value(T1, 1)}. A had {value(A, 2)} drives and
          T1 had {value(T1, 2)}. Add the two gaps: {sum(A, T1)}.”
        - "Ask for the distance from H. {bold(Answer:)} {sum(H, T1)}."
      students: Follow the example, then work out H.
    tune:
      minutes: 6
      teacher: >-
        Set {part(tune)}. Say: “There is nothing to measure yet. The program has already voted on
        each learner three ways. Go along each k row, and count the answers that match the true
        label.”
      students: Count the right answers, and choose k.
    good:
      minutes: 15
      teacher: >-
        Set {part(good)}. Halfway through, say: “Each test learner goes in one box of the grid. The
        row is what really happened. The column is what the program says.”
      students: Label two test learners, and score the program.
    fair:
      minutes: 14
      teacher: >-
        Set {part(fair)}. Say: “When you have finished question {question(test)}, cross out H, I and
        J. You may need to measure to a few more learners.” Give the last four minutes to partners.
      students: Score it again, and explain who is hurt.
    review:
      minutes: 5
      teacher:
        - text: >-
            Read out the first section of the answer key, {read_aloud}, then the sample answer to
            question {question(who)}.
          unless: class_set
        - text: >-
            Do not read out scores. Say: “Your four boxes should add up to eight. Your accuracy
            should be lower in question {question(skewed)} than in question {question(test)}.” Then
            read out the sample answers to {reasoning}.
          when: class_set
      students: Check and correct their own work.
    hand-in:
      minutes: 2
      teacher: Collect the sheets.
      students: Hand in a named sheet.
  what_if:
    dispute: drop
    different-distances:
      response:
        - {text: That is expected. Their sheets have different numbers., when: class_set}
        - Have each name their three neighbors. Test learners must not vote.
    copies-truth:
      situation: A student copies the true label as the program’s answer
      response: The program cannot see that row. Have them cover it, and go by the three neighbors.
    other-k:
      situation: A student asks why everyone uses k = 3 in {part(good)}
      response: >-
        Say: “A real team would use whichever k did best. We all use three so that we follow the
        same steps.”
    marking:
      situation: You are marking the tables
      response: >-
        In question {question(choose)}, give one mark for each blank. In questions {question(test)}
        and {question(skewed)}, give one each for T1, T2 and the accuracy. The confusion matrix
        earns one for each right row. Count a slip only once.
    small:
      situation: A student says that eight learners are too few to judge by
      response: >-
        Say: “You are right. One answer moves the score a long way. A real test needs hundreds, with
        enough from every group.”
  discussion:
    - >-
      Which is worse, a wrong “pass” or a wrong “fail”? (One sends an unready driver to the test,
      and the other holds back a ready one. Accuracy counts them alike. The matrix keeps them apart.)
    - >-
      The program is never told who has money. How can it still favor them? (Paid lessons stand in
      for money.)
    - >-
      What if the test set had left out the same people? (The score would not drop, so nobody would
      notice.)
