questions:
  - ask: What might be found frozen in a block of ice?
    lead: Something is caught in the ice by your foot.
    answers: ["A wasp, halfway through a crumb", A letter with the seal unbroken, One red mitten]
  - ask: What is the quietest sound that you know?
    lead: It is so still that you can hear one very small thing.
    answers: [Snow landing on a sleeve, Someone deciding not to speak, A cat washing in another room]
  - ask: What picture does frost make on a window?
    lead: In one place the frost has drawn something.
    answers: [A town with all its chimneys going, A hand held up to stop a cart, A very good likeness of a pig]
  - ask: What would you leave at a shrine, if you had almost nothing?
    lead: Somebody who came before has left an offering.
    answers: [A button and an apology, A plait of grey hair, The better half of a biscuit]
  - ask: What would a blacksmith engrave where nobody looks?
    lead: There are tiny words cut into the iron.
    answers: ["Second attempt", "Wipe after use", "For Agnes, who said I could not"]
  - ask: What warm thing do you miss most when you are cold?
    lead: For no reason, you think of something warm.
    answers: [A loaf carried home under a coat, The place where the dog was lying, Somebody else's bathwater]
  - ask: What shape does a puff of breath take?
    lead: Your breath hangs in front of you, and takes a shape.
    answers: [A small ship going down, A question mark, A hare with its ears flat]
  - ask: What smell belongs to a room where somebody works late?
    lead: Under the cold there is a faint smell.
    answers: [Toast and lamp oil, Wet ink and peppermint, Tea that has been forgotten twice]
  - ask: What gets left behind after a party?
    lead: Something has been left under one of the chairs.
    answers: [A dance card with one name all the way down, A false moustache, A slice of cake with a ring in it]
    shape: ballroom
  - ask: What would you least like to see under a frozen pond?
    lead: Far down beneath your feet, something shows.
    answers: [A street with its lamps lit, A table laid for twelve, One slow fin]
    shape: lake

parts:
  master:
    - who: "{the(master)}, crowned, behind a great book"
      shape: crowned
      manner: Tired, exact and courteous. Never raises his voice.
      want: One good reason. Question the prisoner, and leave the verdict to the Narrator.
      lines: ["Why should I let you go?", "And what did you do then?", Take your time. It is only my night.]
    - who: "{the(master)}, whose crown is giving him a headache"
      shape: crowned
      manner: Soft and slow, with long pauses. Repeats one word of each answer.
      want: To be told something new. The Narrator gives the verdict.
      lines: ["Did you do it?", "Who is waiting for you?", I have heard that one. Have you another?]
    - who: "{the(master)}, an old judge with a white quill"
      shape: judge
      manner: Dry and patient. Looks over her spectacles until people go on.
      want: To get the record right. Ask what you like, and leave the verdict to the Narrator.
      lines: ["Slower, please. I am writing.", "Which part are you sorry for?", "Is that what the others would say?"]
    - who: "{the(master)}, at the end of a very long list"
      shape: judge
      manner: Like a grandmother who already knows who broke it.
      want: To hear it from the prisoner's own mouth. The Narrator gives the verdict.
      lines:
        ["Stand where I can see you.", "What would you do with tomorrow, if I gave it to you?", "Hm. And the rest?"]
    - who: "{the(master)}, hearing a case"
      manner: Scrupulously fair. Thanks everybody, for everything.
      want: To hear the witnesses, and then the prisoner. The Narrator gives the verdict.
      lines: ["Did you see that yourself?", "What would you do, in my chair?", Thank you. That was almost clear.]
    - who: "{the(master)}, who has not had supper"
      manner: Brief and precise, with flashes of curiosity.
      want: A plain answer to a plain question. The Narrator gives the verdict.
      lines: ["In ten words, please.", "What was the worst thing that you did tonight?", "And would you again?"]

deeds:
  held-on:
    label: Held on to the glass to the last
    did: held on to the glass to the last
    shows: courage
    weight: 1
    named:
      - '"Twice my glass threw you off, and you tried a third time with no feeling in your arms. I heard the ice crack."'
      - '"You went on knocking long after a sensible person would have kept their fingers."'
      - '"I note that you were freezing to death on my doorstep, and did not consider it a reason to leave."'
      - '"We had to get the shape of your hands off my glass with a kettle."'
      - '"I did hear you, the third time. I was curious whether there would be one."'
      - '"You held on."'
    recalled:
      - You break the ice on a trough and keep your hands under, just to see. It is nothing like.
      - Nobody answers at the first house you try. You knock a third time, easily, and hear feet on the stairs.
      - Cold no longer impresses you.
  turned-from-glass:
    label: Turned away from the glass
    did: turned away from the glass
    lacks: courage
    weight: 1
    named:
      - '"You came all the way to my door, and did not like the look of the knocker."'
      - '"I had the pen dipped, earlier, and I watched you think of your fingers and go away."'
      - '"You turned away once."'
    recalled:
      - There is a call that you ought to pay. You walk past the house twice, admiring the gutters.
      - You leave a letter unopened until noon, because the seal looks cold.
      - You put something off.
  spoke-for-others:
    label: Spoke up for the other prisoners
    did: spoke up for the other prisoners
    shows: mercy
    weight: 1
    named:
      - '"When we last spoke, you used your turn to ask about other people. It has stayed with me."'
      - '"There is a word here on behalf of the neighbours, put in by someone who could not spare it."'
      - '"You asked me about the other cells. I have since been down to look, which I had not done for some time."'
      - '"You spoke for the others."'
    recalled:
      - You buy breakfast, and find that you have asked for enough to go round.
      - Under the tower wall you stop at each low grating, and say your friends' names down it, in case.
      - At the pump you let everyone else go first, and you are counting heads the whole time.
      - Somebody asks how you are, and you tell them how the others were.
      - You think of the others.
  blamed-others:
    label: Blamed the other prisoners
    did: blamed the other prisoners
    lacks: honesty
    weight: 2
    named:
      - '"You told me that you were led astray. I have looked into it, and you were in front."'
      - '"I have a list of names in your voice. None of them was there."'
      - '"You blamed your friends."'
    recalled:
      - You rehearse how you will greet the others, and every version comes out too hearty.
      - A boy with a broken jug points at his sister. You have to go and sit on a wall.
      - You avoid your friends' eyes.

recalled:
  - Your palms are cold until noon. You carry a hot roll in each, and eat neither.
  - A shop has a glass paperweight in the window. You find that you have taken off your hat to it.
  - Someone nearby is writing, and when the pen stops, so do you.
  - There is a last rag of frost in the shade of a wall. You go out of your way to tread on it.
  - A drop hangs from a twig with the whole morning in it, upside down. You look closely, for a desk.
  - Thistledown blows across the road, round and round, and you wait for it to draw aside.
  - Glass makes you stand straighter.

knocks:
  - A knocking comes up through the iron claw, slow and steady. You set your heart by it.
  - For a moment there is another pair of hands over yours, and they are warm.
  - All the icicles chime together, as if someone had thumped a wall a long way off.
  - Behind you there is nobody, standing very close, on your side.
  - One snowflake is going round the wrong way, doggedly, and you know whose walk that is.
  - Through the soles of your feet comes a beat that you have heard on tavern tables. It means "we are with you".
  - A friend knocks, far off.

details:
  - The frost ferns are growing as you watch, with a sound like tiny scissors.
  - One of the claw's iron talons has been mended with wire.
  - The blue light casts your shadow toward the glass, and not away from it.
  - An icicle falls, and stops an inch above the ground to think.
  - There is a ring on the top of the globe, as if somebody once stood a cup there.
  - Whatever you say here comes back a moment later, read over in a flat voice.

complications:
  - The claw shifts its grip, and your sleeve is under one of the talons.
  - Your feet have frozen to the spot, half a step too far away.
  - A crack starts across the glass with a thin, rising note. It stops wherever you put a finger.
  - The snow begins to come out. It is up to your shins already, and the light is getting buried.
  - Your reflection gets there first, and starts giving its own version of events.
