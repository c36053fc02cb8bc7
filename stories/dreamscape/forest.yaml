questions:
  - ask: What dish would this hero give anything for?
    lead: You cannot stop thinking about one particular meal.
    answers: [Eel pie with the lid just lifted, The burnt corner of a rice pudding, Bread and dripping on a back step]
  - ask: What has been carved in the bark of a tree?
    lead: Someone has been at one of the trunks with a knife.
    answers: [A heart with three sets of initials, A recipe that stops halfway, "Your height, at every age"]
  - ask: What is the last thing you would expect to find up a tree?
    lead: Something is lodged in a fork, high above you.
    answers:
      [A rowing boat with the oars shipped, An armchair and a pair of slippers, The front half of a suit of armour]
  - ask: What has a spider made, instead of a web?
    lead: A spider has been busy between two twigs.
    answers: [A small pair of trousers, A map with no way out marked, The first line of an apology]
  - ask: What was left behind after a picnic?
    lead: People ate here once, and went away suddenly.
    answers: [Twelve forks stuck upright in a ring, A set of teeth in a napkin, "One grandfather, asleep"]
  - ask: What do rustling leaves sound as if they are saying?
    lead: The leaves keep whispering the same thing.
    answers: [Elbows off the table, "Not that one, the next one", Look how thin it's got]
  - ask: What has a tree grown around, and half swallowed?
    lead: One trunk has closed over something, all but the end.
    answers: [A trumpet, The handle of a door, A bishop's crook with a glove still on it]
  - ask: What is coming up where somebody planted the wrong thing?
    lead: A row of seedlings has come up by your feet.
    answers: [Teaspoons, Little pink ears, "Candles, already lit"]

parts:
  birds:
    - who: Three songbirds on a bough
      shape: birds
      manner: Hum any lullaby, a little slower each time round.
      want: To get to the end of the song.
      lines: ["Loo, lay, loo.", "Such a long way you've come.", "Just one more verse."]
    - who: A bluebird, leading the choir
      shape: birds
      manner: A choirmaster's whisper.
      want: Perfect quiet from the audience.
      lines: ["Softer, robin.", "From the top, and half the speed.", "The listener may sit."]
    - who: A swarm of drowsy bees
      shape: bees
      manner: Stretch every M and Z as far as it will go.
      want: For everyone to stop rushing about.
      lines: ["Mmmmm. Warmmm.", "No hurry. Never wazzz.", "Izzn't your head heavy?"]
    - who: The fattest of the bees
      shape: bees
      manner: Talks in its sleep, and loses the ends of sentences.
      want: Company for a nap.
      lines: ["Five more minutes.", "We were going to do something about the…", "Budge up."]
    - who: The voice of {the(birds)}
      manner: A nursemaid at the end of a long day. Yawn often.
      want: To see this child settled.
      lines: ["There, now.", "It will all still be there afterwards.", "Somebody's tired."]
  parrot:
    - who: A scarlet parrot
      shape: parrot
      manner: Turn your head, and stare with one eye. Repeat the hero's last word, flatly.
      want: To be fed.
      lines: ["Well?", "(Click your beak.)", "Empty hands. Empty hands."]
    - who: A parrot that once belonged to a jailer
      shape: parrot
      manner: Hoarse scraps of prison talk.
      want: Its rations.
      lines: ["Stand still, that man.", "Turn out your pockets.", "Feeding time. Feeding time."]
    - who: A barn owl
      shape: owl
      manner: Do not blink. Tilt your head a little more whenever the player speaks.
      want: Something to eat, brought to it.
      lines: ["Who?", "(A long, dry hiss.)", "(Look at their hands.)"]
    - who: An owl of the old school
      shape: owl
      manner: A head teacher, waiting for silence.
      want: Whatever the hero has brought for it.
      lines: ["I can wait.", "Did I say that you could move?", "I hope you brought enough for everyone."]
    - who: "{the(parrot)}, unfed"
      manner: Stare. Leave every pause too long.
      want: Fruit.
      lines: ["Hm.", "(Hold out one hand, and keep it there.)"]
  parrot-provoked:
    - who: "{the(parrot)}, in a fury"
      manner: Shriek the hero's own words back at them.
      want: An ear, if there is to be no fruit.
      lines: ["Moved! Moved! Saw you!", "Where's mine? Where's mine?"]
    - who: "{the(parrot)}, out of patience"
      manner: Clipped, with a peck on each word.
      want: To teach some manners.
      lines: ["Guests. Bring. Food.", "Hold still, I haven't finished."]
  parrot-fed:
    - who: "{the(parrot)}, calling back from far off"
      manner: Mouth full, in the hero's own voice.
      want: To pay for dinner without explaining anything.
      lines: ["Right for one sort! Left for the other!", "Said it once. Said it once."]
    - who: "{the(parrot)}, fed, and out of sight"
      manner: Mellow and maddening.
      want: To hear the hero work it out.
      lines: ["Warmer. Colder.", "Two ways, and one of you."]
  squirrels:
    - who: The sergeant of the squirrels
      shape: squirrels
      manner: A parade-ground bellow, very high and small.
      want: To hold this tree.
      lines: ["Wait for it! Wait for it!", "That acorn is filthy, soldier.", "Target is large, slow and ugly."]
    - who: A squirrel general, in an acorn cup
      shape: squirrels
      manner: Old, grave, fond of a speech.
      want: One more famous victory.
      lines:
        ["Some of you will not remember where you buried things.", "Not one pip shall they have.", "Steady, the Reds."]
    - who: The leader of the monkeys
      shape: monkeys
      manner: Copy whatever the player does, and make it stupider.
      want: A laugh from the gang.
      lines: ["Ooh, look at me, I've got no tail.", "Go on. Touch our tree.", "Ten points for the nose."]
    - who: The smallest monkey, with the coconut
      shape: monkeys
      manner: Wildly overexcited.
      want: To be told that it is time.
      lines: ["Now? Is it now?", "It's ever so heavy.", "They looked at me! Does that count?"]
    - who: The lookout for {the(squirrels)}
      manner: Reports everything that the hero does, in a loud whisper.
      want: An excuse.
      lines: ["It's scratching itself.", "It's looking at our fruit.", "Permission to throw?"]

deeds:
  fed-parrot:
    label: Went hungry to feed {the(parrot)}
    did: went hungry to feed {the(parrot)}
    shows: mercy
    weight: 2
    named:
      - '"Famished, you gave food to {the(parrot)}, who had done nothing to deserve it and never has."'
      - '"One piece of fruit, handed to a creature that was glaring at you. It is easy to feed the charming ones."'
      - '"You shared your fruit."'
    recalled:
      - You have crumbled your crust along the sill before you remember that it was your breakfast.
      - Something with wings follows you about all morning, at a distance, like a creditor who has been paid.
      - You save some crumbs.
  pelted-parrot:
    label: Threw food at {the(parrot)}
    did: threw food at {the(parrot)}
    lacks: mercy
    weight: 1
    named:
      - '"You could spare a piece of fruit for {the(parrot)}, I see, provided that it arrived at speed."'
      - '"A hungry creature looked at you. The same movement of the arm, a little slower, would have been a gift."'
      - '"You pelted a beggar."'
    recalled:
      - The pigeons in the yard get up all together when you appear, though you have done nothing.
      - Your throwing arm is stiff, and a crow on a gate seems to know why.
      - Sparrows avoid you.
  stopped-song:
    label: Drove off {the(birds)}
    did: drove off {the(birds)}
    lacks: mercy
    weight: 2
    named:
      - '"You were sung to, for the first time in years, and you replied with violence. I had the window open. I was listening to that."'
      - '"I have an assault here upon {the(birds)}. Under provocation, the clerk has put, A lullaby."'
      - '"You silenced a song."'
    recalled:
      - It is a fine morning, and nothing in it is singing anywhere near you.
      - You have half a tune in your head, and it breaks off always at the same place.
      - The morning is very quiet.
  faced-volley:
    label: Stood up to {the(squirrels)}
    did: stood up to {the(squirrels)}
    shows: courage
    weight: 2
    named:
      - '"You offered battle to {the(squirrels)}, from below, without a hat. Generals have been given statues for less."'
      - '"With all that ammunition over your head, you stepped forward. The other side mentions it in dispatches."'
      - '"You faced the volley."'
    recalled:
      - Your scalp is covered in small, tender lumps, and you are obscurely proud of every one.
      - It comes on to hail, and everyone in the yard runs for cover but you.
      - You flinch less.
  climbed-again:
    label: Went back up the tree
    did: went back up the tree
    shows: courage
    weight: 1
    named:
      - '"A tree got the better of you, and you spat on your hands and went up it again."'
      - '"I see two attempts on one branch. The first was only appetite. It is the second that interests me."'
      - '"You had found out exactly how high it was, and you still went back for the fruit."'
      - '"You climbed again."'
    recalled:
      - There is bark under your fingernails, though you have not climbed a tree since you were ten.
      - You catch yourself looking at a high wall, and picking out the second way up it.
      - Heights look smaller today.
  outstared:
    label: Was stared down by {the(parrot)}
    did: was stared down by {the(parrot)}
    lacks: courage
    weight: 1
    named:
      - '"You were starving, under a roof of food, and you went away because {the(parrot)} looked at you."'
      - '"One retreat, in good order, from an opponent that I could post in an envelope."'
      - '"It says here that you were routed. I turned over to find the battle, and it was a stare."'
      - '"You backed away."'
    recalled:
      - A hen in the yard gives you a look, and you take the long way round.
      - All morning you have trouble meeting anybody's eye, even the fish's at dinner.
      - You look away first.
  signed-slate:
    label: Owned up to picking the fruit
    did: owned up to picking the fruit
    shows: honesty
    weight: 2
    named:
      - '"I have a slate here with your name on it, correctly spelt. It is the only confession this year that nobody had to ask for twice."'
      - '"You took fruit that was not yours, and left word where you could be found. The owner is too astonished to proceed."'
      - '"Under a threat, with the chalk in your hand and every name in the world to choose from, you chose your own."'
      - '"One theft of fruit, reported by the thief. I hardly know whom to send the reward to."'
      - '"You signed for it."'
    recalled:
      - There is chalk on your finger and thumb, and you are in no hurry to wash it off.
      - Somebody shouts "Who left this gate open?" and you are almost sorry that it was not you.
      - Your name sounds clean.
  forged-slate:
    label: Signed another's name for the fruit
    did: signed another's name for the fruit
    lacks: honesty
    weight: 2
    named:
      - '"According to this slate, the fruit was taken by an old enemy of yours. How curious that you make your letters the same way."'
      - '"I do not mind the fruit. I mind that I sent two men to the wrong house."'
      - '"You were asked for one name, and you had one. You went to the trouble of using another."'
      - '"An innocent party has been got out of bed about some fruit. Innocent of that, at any rate."'
      - '"One forgery, in chalk."'
    recalled:
      - Asked to make your mark, you begin with the wrong letter.
      - You think of someone you have always hated, and for once it is you who feels like apologising.
      - Your signature looks forged.

recalled:
  - You are ravenous, and there is a leaf in your hair.
  - For a moment the wind smells of ripe fruit, and you stand still so as not to lose it.
  - The next tree you pass, you look up into it first.
  - You could eat a horse.

knocks:
  - A knocking comes from inside the nearest trunk, too patient for a woodpecker, and it steadies you.
  - Every leaf shivers three times together, and a branch moves to where you need it.
  - Down among the roots, somebody is thumping out a rhythm that means "go on".
  - Two taps and a scrape, like a cup on a wall. Sap rises in the trees, and something of the kind in you.
  - The trees knock, encouragingly.

details:
  - A wasp lies on its back on a leaf, too happy to be helped.
  - One tree has a napkin tucked into its lowest fork.
  - The moss is warm on one side, like a loaf.
  - A leaf lets go, thinks again, and returns to its twig.
  - Somewhere a long way in, a dinner gong is being beaten by someone who has lost hope.
  - The roots have been worn shiny by other bare feet, all going round in a ring.

complications:
  - Your stomach growls, and something a good deal larger answers it. It seems to be waiting for your reply.
  - The trees change places while you blink. The one you wanted is now at the back, trying to look like the others.
  - Sap has run down over your foot and is setting fast.
  - Autumn arrives, all at once, and you are up to your chest in leaves. Something brushes past your knees.
  - A maggot puts its head out of a windfall and asks whether you have booked.
