format: 1
id: songs
extends: template
title: Which Song Should Play Next?
subject: Computer science
ages: 14–18
order: 6
teaches: How a missing rating is predicted from similar people or similar songs, and which to use
minutes: 50
pages: 2

nouns: {item: song, items: songs}
method:
  distance: manhattan
  k: 2
ratings:
  scale: [1, 5]
  items: [Moth Radio, Tin Comet, Slow Plum, Fog Disco, Neon Goat]
  users:
    - {id: Ana, at: [5, 2, 4, 1, "-"]}
    - {id: Ben, at: [4, 4, "-", 2, 3]}
    - {id: Cleo, at: [5, 1, 4, "-", 4]}
    - {id: Dev, at: [2, 5, 1, 4, 2]}
    - {id: Eli, at: [4, 3, 5, 1, 3]}
    - {id: Faye, at: [1, "-", 2, 5, 1]}
worked_example: {from: Ben, to: Ana}

intent:
  no-deciding-ties: {kind: no-deciding-ties}
  methods-differ: {kind: ratings-differ, questions: [by-people, by-songs]}

versions:
  # Cleo and Eli lean toward Ana's taste, and Dev and Faye away. Anyone may love or hate Neon Goat.
  ranges:
    Cleo: [[3, 5], [1, 3], [3, 5], [1, 3], [1, 5]]
    Dev: [[1, 4], [2, 5], [1, 4], [2, 5], [1, 5]]
    Eli: [[3, 5], [1, 4], [2, 5], [1, 3], [1, 5]]
    Faye: [[1, 4], [2, 5], [1, 4], [2, 5], [1, 5]]

opening:
  heading: How the app predicts a rating
  examples_heading: Made-up ratings, from 1 (dislike) to 5 (love). A dash means not rated.
  text:
    - >-
      Would Ana like Neon Goat? Guessing from ratings alone is {bold(collaborative filtering)}. The
      {bold(user-based)} way compares her row with the others. The {bold(item-based)} way compares
      Neon Goat’s column with the others.
    - {style: step, text: "{bold(Compare two rows, or two columns.)} {distance_rule}"}
    - {style: step, text: "{bold(Keep the two nearest,)} the neighbors. {vote_rule}"}

parts:
  measure: drop
  decide: drop
  think: drop
  predict:
    title: Predict Ana’s missing rating
    questions:
      by-people:
        kind: recommend
        by: user
        user: Ana
        item: Neon Goat
        marks: 6
        text: "{bold(User-based)} (rows)."
      by-songs:
        kind: recommend
        by: item
        user: Ana
        item: Neon Goat
        marks: 6
        text: "{bold(Item-based)} (columns)."
  explain:
    title: Think it through
    questions:
      caption:
        kind: choice
        marks: 1
        text: Which message would an item-based app show?
        options:
          - “Listeners with your taste love this song.”
          - “This is the most played song this week.”
          - “This song has the same fans as one that you loved.”
          - “This song has the same drumbeat as one that you loved.”
        right: c
      whose:
        kind: open
        marks: 2
        text: Your two predictions came from the same table. Why can they differ?
        sample: >-
          They are means of different ratings. User-based takes other people’s ratings of Neon Goat.
          Item-based takes Ana’s own ratings of other songs.
        accept: >-
          One mark for other people’s ratings in user-based, and one for Ana’s own in item-based.
      why-mean:
        kind: open
        marks: 2
        text: Why do we divide by the number of gaps? What would go wrong if we only added them?
        sample: >-
          Some pairs share more ratings than others. With totals, a pair that shares few ratings
          would look near just because there is less to add.
        accept: One mark for unequal numbers of gaps, and one for fewer gaps looking nearer.
      new-song:
        kind: open
        marks: 2
        text: A new song has no ratings yet. Can either way recommend it? What could the app do?
        sample: >-
          Neither can. No neighbor has rated it, and its column has nothing to compare. The app
          could play it to a few people and ask them to rate it.
        accept: One mark for “neither,” and one for any way to get first ratings or use its sound.
  partner:
    title: With a partner
    intro: >-
      A music service has millions of listeners, and far fewer songs. Most listeners rate only a few
      songs, and they like to be surprised. A popular song has thousands of ratings.
    questions:
      debate:
        kind: open
        marks: 2
        text: One of you argues for user-based, and one for item-based. Write each side’s best point.
        sample: >-
          User-based: people like you can lead you to a kind of music that you have never tried.
          Item-based: there are fewer songs than listeners, so there is less to compare.
        accept: One mark for a fair point for user-based, and one for a fair point for item-based.
      service:
        kind: open
        marks: 2
        text: Decide together which way this service should use. Give your reason.
        sample: >-
          Item-based. Two listeners may share almost no ratings, but two popular songs share many.
          So the mean gap between songs is more reliable, and it can be worked out in advance.
        accept: Either way, or a mix. One mark for a reason, and one for tying it to this service.
      bubble:
        kind: open
        marks: 2
        text: Suppose you only ever played what the app suggests. Who might lose out, and how?
        sample: >-
          I would, because I would keep hearing more of the same. So would new artists, because
          songs with few ratings are rarely suggested.
        accept: One mark for a listener or an artist, and one for how they lose.

support:
  questions: [by-people, by-songs, caption, new-song, service]
  text: >-
    Set only {support_questions}. Give the student strips of paper to cover the rows or columns that
    they are not comparing. Do the first comparison in question {question(by-songs)} together. They
    can give their answer to question {question(service)} aloud.

challenge:
  text: >-
    Imagine two more listeners. Gus likes and dislikes the same songs as Hana, but he is harder to
    please: he rates every song exactly two points lower. What is their mean gap? Why is that
    misleading? Change the method so that Gus can help to predict Hana’s ratings.
  sample: >-
    Every gap is two, so the mean gap is two. They look far apart, though their taste is the same.
    First subtract each person’s own mean from their ratings, and then their gaps vanish. To predict,
    take how far Gus put the song above or below his mean, and add that to Hana’s mean.
  accept: Any change that allows for a harsh rater, such as adding two to all of Gus’s ratings.

early_finishers:
  invent: drop
  feature: drop
  twin:
    text: >-
      Invent a listener who is sure to be one of Ana’s neighbors, and who pulls the user-based
      prediction as high as they can. How could a band misuse this?
    sample: >-
      Copy all of Ana’s ratings, so that the mean gap is zero, and give Neon Goat the top rating. A
      band could make fake accounts that copy common tastes and love its own song.
    accept: A row that matches Ana’s, the top rating for Neon Goat, and the idea of fake accounts.
  no-stars:
    text: >-
      Most people never rate songs. Name two things that an app could count instead, and say how
      each could mislead.
    sample: >-
      Replays suggest that you like a song, but you may have fallen asleep. Skips suggest that you
      dislike it, but it may only be wrong for the moment.
    accept: Any two things that an app can record, each with a way it could mislead.

teacher:
  goal: >-
    Students predict a missing song rating from similar people and from similar songs, explain why
    the two differ, and argue which a music service should use.
  preparation: Five to ten minutes. No computing background is needed.
  technology: None. Students divide small whole numbers by 3, 4 or 5, so calculators are optional.
  independence: Students work alone after the board example, then debate in pairs.
  materials: Pencils, a board, and spare paper.
  background: >-
    Ana has not rated Neon Goat, and the app wants to guess her rating. {bold(User-based:)} find the
    two people who rate most like Ana, and average what they gave Neon Goat. {bold(Item-based:)}
    find the two songs that are rated most like Neon Goat, and average what Ana gave them. “Most
    like” means the smallest average gap between ratings. “Mean” is another word for average.
  before_the_bell:
    - "Keep one fact in mind: the app never hears the music. It only compares ratings."
  board:
    - "{bold(User-based:)} compare rows. {bold(Item-based:)} compare columns."
    - Mean (average) gap = gaps added ÷ number of gaps. Skip a pair with a dash. Smallest is nearest.
    - "Ben: {at(Ben)}"
    - "Ana: {at(Ana)}"
    - "{steps(Ben, Ana)}"
    - "To round thirds: ⅓ is 0.33 and ⅔ is 0.67"
  script: >-
    “Hands up if an app has ever picked a song that you liked. It may know nothing about how the
    song sounds. You could do the same in two ways. You could ask friends who share your taste. Or
    you could notice that people who love one song tend to love another. Today you will try both
    ways on some made-up people and songs, and then decide which one a music service should use.
    Read the box at the top of your sheet, and find the dash in Ana’s row.”
  schedule:
    work: drop
    check: drop
    collect: drop
    open:
      minutes: 4
      teacher: Take attendance. {hand_out} Read the opening script.
      students: Read the opening box, and find Ana’s missing rating.
    model:
      minutes: 4
      teacher: >-
        Point to the first number in each row on the board. Say: “For Moth Radio, Ben gave
        {value(Ben, 1)} and Ana gave {value(Ana, 1)}. What is the gap?” Go along the rows, skipping
        each pair with a dash. Add the gaps and divide by how many there are. {bold(Mean gap:)}
        {distance(Ben, Ana)}.
      students: Call out each gap.
    people:
      minutes: 8
      teacher: >-
        Set question {question(by-people)}. Say: “Compare Ana with each person. Circle the two
        smallest mean gaps. Then average what those two people gave Neon Goat.”
      students: Compare rows, and predict.
    songs:
      minutes: 10
      teacher: >-
        Set question {question(by-songs)}. Say: “Now go down the columns. Put one finger on Neon
        Goat and one on Moth Radio. Skip anyone with a dash in either column. At the end, average
        what Ana gave the two nearest songs.”
      students: Compare columns, and predict.
    explain:
      minutes: 8
      teacher: >-
        Set {part(explain)}. If students are stuck on question {question(whose)}, ask whose ratings
        they averaged.
      students: Write their reasons alone.
    partner:
      minutes: 10
      teacher: >-
        Set {part(partner)}. Give each partner one minute to argue a side before they write. End
        with a show of hands for each way.
      students: Debate in pairs, then write.
    review:
      minutes: 4
      teacher:
        - text: >-
            From the answer key, read out the two “Mean gap” rows under “Working,” then
            {read_aloud}, then the sample answer to question {question(service)}.
          unless: class_set
        - text: >-
            Do not read out predictions. Say: “In each table, add up your mean gaps. If the total is
            not the one printed above it, find the slip.” Then read out the answers to questions
            {question(caption)} and {question(service)}.
          when: class_set
      students: Check and correct their own work.
    hand-in:
      minutes: 2
      teacher: Collect the sheets.
      students: Hand in a named sheet.
  what_if:
    dispute: drop
    real-ai:
      situation: A student asks, “Do real apps do this?”
      response: >-
        Say: “Both ways are real. Large services mix them with other methods, and often count plays
        and skips in place of ratings.”
    dash:
      situation: A student treats a dash as zero
      response: >-
        A dash means “not rated,” which is not the same as disliked. Skip that pair, and do not count
        it in the number of gaps.
    wrong-mean:
      situation: A student averages the mean gaps to get the prediction
      response: >-
        The mean gaps only pick the neighbors. The prediction comes from those neighbors’ ratings,
        which are printed just under their names in the question’s table.
    marking:
      situation: You are marking the two tables
      response: >-
        In each, give four marks for the mean gaps, less one for each slip. Give one for the
        neighbors and one for the prediction, if they follow from the student’s own figures.
  discussion:
    - >-
      Two people share just one rating, and it is the same. Are they really alike? (Their mean gap is
      zero, but one song is weak evidence.)
    - >-
      A whole family shares one account. What happens? (The row mixes several tastes, so its
      neighbors may suit none of them.)
    - >-
      What might an app work out about you from your ratings? (Perhaps your age, language or mood.
      Ask who should be allowed to see that.)
