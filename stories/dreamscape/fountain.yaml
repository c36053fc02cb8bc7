questions:
  - ask: What has been thrown away for luck?
    lead: Under the water lies something that was thrown in with a wish.
    answers: [A wooden leg, A baby's tooth in a thimble, The key to somebody else's house]
  - ask: What does a murmur sound like, when you cannot catch the words?
    lead: If you stop listening hard, the water sounds like something else.
    answers: [Two aunts agreeing, A class reciting its tables, Someone counting money in the next room]
  - ask: What did the last traveller leave behind?
    lead: An earlier traveller has left something on a stone.
    answers: ["One sock, washed", A crutch with a bow tied on it, A shaving brush still in lather]
  - ask: What is the best drink that you ever had?
    lead: The smell of the water puts you in mind of the best thing that you ever drank.
    answers: [Milk stolen from the pail, Snow melted in a helmet, Cider at the end of harvest]
  - ask: What tiny thing is making a voyage?
    lead: Something very small sails by, close to the edge.
    answers: [A walnut shell with a paper flag, An ant standing up on a leaf, A cork with a candle on it]

parts:
  toad:
    - who: The thoughts of a small toad
      shape: toad
      manner: Slow and comfortable. Long pauses, and an occasional "Urp."
      want: To be damp.
      lines: [Here is another big one., I sat here yesterday. It went well., I hope that it is not going to kiss me.]
    - who: The thoughts of a toad under a toadstool
      shape: toad
      manner: A retired colonel, watching from his porch.
      want: To be nearer the water, without the bother of going.
      lines: [No warts at all. Poor creature., In my day that puddle came up to here., "Was that a fly? No. Carry on."]
    - who: The thoughts of a little black and gold salamander
      shape: salamander
      manner: Sunny, and delighted by everything.
      want: To reach the water some time this year.
      lines: ["Oh, a foot! How nice.", I have moved one leg. Now for another., Do you like my spots? I cannot see them.]
    - who: The thoughts of a salamander on a stone
      shape: salamander
      manner: A faded beauty, languid and a little hoarse.
      want: To be carried somewhere moist.
      lines:
        [
          People will tell you that we like fire. It is a slander.,
          I am drying out in front of everyone.,
          You may admire me from there.,
        ]
  giant-toad:
    - who: The thoughts of an enormous toad, in a bush
      shape: giant-toad
      manner: Very deep, and hardly moving the lips.
      want: To go on watching the water's edge.
      lines: [I am a rock., Rocks do not blink. That was not a blink., Thirsty weather.]
    - who: The thoughts of a toad as big as a cart
      shape: giant-toad
      manner: A bored ferryman, with one way of doing things.
      want: To see somebody kneel down at the water.
      lines: [Wrong end. Drinking is over there., I do not do the ones that stand up., Take your time.]
    - who: The thoughts of a gigantic salamander, lying low
      shape: giant-salamander
      manner: Wet and lisping. Swallow between sentences.
      want: To be overlooked.
      lines: [Just a log. With buttercups on., Do not mind me., Lovely water. So I hear.]
    - who: The thoughts of a salamander that is mostly mouth
      shape: giant-salamander
      manner: Drowsy, with room for one idea.
      want: To keep its eye on the drinking place.
      lines: [They bend over. That is the good part., Not bending yet., Still not bending.]
  giant-toad-hungry:
    - who: The thoughts of {the(giant-toad)}, at dinner
      manner: Speak with your mouth as wide open as it will go.
      want: To swallow this one whole.
      lines: [Arms in please., It is quite roomy once you are down., Why do they always have elbows?]
    - who: The thoughts of {the(giant-toad)}, on the attack
      manner: A glutton with a menu.
      want: One mouthful, about that size.
      lines: [Freshly rinsed., "Head first, I think.", Stop moving about. You will get tough.]

deeds:
  drank-regardless:
    label: Drank in the face of a warning
    did: drank in the face of a warning
    shows: courage
    weight: 2
    named:
      - '"You had been given excellent reason not to drink, and you put your face in it. I do not say wise. I have a different column for wise."'
      - '"Death was looking straight at you, by the water, and you asked it to wait while you finished."'
      - '"You drank, though warned."'
    recalled:
      - You drain the first jug that you are handed without sniffing it, and hold it out for more.
      - There is a notice on a gate that says BEWARE. You read it with interest, on your way through.
      - Water tastes like winning.
  dared-not-drink:
    label: Did not dare to drink
    did: did not dare to drink
    lacks: courage
    weight: 1
    named:
      - '"One thing tonight was offered to you free. You walked round it, looking for the hook, and left."'
      - '"I see that you were afraid of some water. I have read the entry twice, in case there was more."'
      - '"You dared not drink."'
    recalled:
      - You have a thirst that three cups do nothing for. It seems to be for some other water.
      - A child offers you a plum, and you have turned it over twice for wasps before you see her face.
      - Your mouth stays dry.
  returned-ring:
    label: Left a lost ring for its owner
    did: left a lost ring for its owner
    shows: honesty
    weight: 1
    named:
      - '"A ring, gold, found and not kept. It is the first thing to be handed in since the spring before last."'
      - '"You had a year''s wages in your wet hand, and you hung it on a bush. The lady has been back for it."'
      - '"Gold, unattended, and you with no boots. I had written the entry in advance, and have had to scrape it out."'
      - '"There is a marriage going on tonight that would have been a quarrel. You will never meet either of them."'
      - '"You gave back the ring."'
    recalled:
      - A farmer's wife, passing with her eggs, gives you one for no reason. The sun flashes on her left hand.
      - You find a penny on a step, and put it on the windowsill above, where it will be seen.
      - Your hands feel clean.
  kept-ring:
    label: Kept somebody's wedding ring
    did: kept somebody's wedding ring
    lacks: honesty
    weight: 2
    named:
      - '"You are, by the ring that you made off with, married to a man named Osric. Shall I send for him?"'
      - '"A woman has been wading up and down since midnight with a lantern. I have not had the heart to tell her who has it."'
      - '"It had a name inside it. You read the name; I saw your lips move."'
      - '"Lost property is to be handed in. You handed it as far as your other hand."'
      - '"You kept the ring."'
    recalled:
      - There is a pale band round one of your fingers, and you keep that hand behind you.
      - You hear a couple quarrelling through a shutter, about something that one of them has lost, and you walk faster.
      - One finger feels tight.
  wetted-toad:
    label: Carried {the(toad)} to the water
    did: carried {the(toad)} to the water
    shows: mercy
    weight: 1
    named:
      - '"Conveyed, one yard, {an(toad)}. It is the smallest entry in the book, and I find that I keep turning back to it."'
      - '"Something has walked across your page and left it damp. I believe that {the(toad)} wished to be consulted."'
      - '"You helped {the(toad)}."'
    recalled:
      - A worm is stranded on the flagstones, and everybody has to wait while you see to it.
      - The hollow of your palm stays cool all day, in a patch with four small feet.
      - Small things seem to matter.
  killed-harmless-toad:
    label: Killed {the(toad)}
    did: killed {the(toad)}
    lacks: mercy
    weight: 3
    named:
      - '"{the(toad)} weighed two ounces, and was sitting down. I have looked for the provocation under several headings."'
      - '"You met one creature tonight that could do you no harm at all. Was that what decided you?"'
      - '"You killed {the(toad)}."'
    recalled:
      - The ditches are loud with croaking, and fall silent, one after another, as you draw level.
      - You wipe your heel on the ground, and wipe it again, and there was nothing on it the first time.
      - Ponds go quiet near you.

recalled:
  - Somebody is working a pump in the yard, and you stop to listen as if it were a tune that you knew.
  - Your cuffs are wet, and smell of a much better water than any in these parts.
  - Before you bend over a basin to wash, you have a good look behind you.
  - You think of clear water.

knocks:
  - Three rings spread on the water, one inside another, though nothing has fallen in.
  - Down under the surface, stone taps on stone, in a rhythm that you know from the other side of a wall.
  - Your reflection has somebody's hand on its shoulder. You feel the squeeze.
  - The dripping falls into step, and it is counting you in.
  - The water knocks, encouragingly.

details:
  - Every pebble on the bottom looks near enough to touch, and newly made.
  - A dead leaf drops in, turns over, and floats away green.
  - The light off the water wobbles on the underside of your hands.
  - The air is so cool and wet that breathing is halfway to drinking.
  - A snail with a mended shell is making its way back up the bank.
  - The bushes drip steadily, a little out of time with one another.

complications:
  - The stone under you begins, very slowly, to tip toward the water.
  - The flow falters and drops by half. It may not be running for much longer.
  - Your reflection has drifted off to one side, and is pointing at something that you are carrying.
  - A cloud of mud is spreading from the far edge. There is one clear patch left, a long stretch away.
  - Weed has wound itself round your ankle, and tightens affectionately when you pull.
