questions:
  - ask: What has been left on a doorstep for collection?
    lead: Something has been put out beside the door.
    answers: [Six empty bottles and one that is not quite, A cauldron with a note of apology, Last month's moon]
  - ask: What is the oddest thing to find on a washing line?
    lead: The washing has been left out overnight.
    answers: [Three shadows pegged by the heels, A spare beard, One sock that is still walking]
  - ask: What does a weathervane show, instead of a cock?
    lead: The weathervane swings round to point at you.
    answers: [A finger on a pair of lips, A pig reading, A bailiff in full cry]
  - ask: What would an unsociable person call their house?
    lead: There is a name painted over the door.
    answers: [Not Today, The Other One, Beware of the Owner]
  - ask: What is somebody having for supper, all alone?
    lead: You can smell exactly what is cooking.
    answers: [One kipper done with great ceremony, Toasted cheese and sulphur, Yesterday's soup for the ninth day]

parts:
  wizard-friendly:
    - who: A wizard with a moon on his hat
      shape: wizard
      manner: Delighted, and never finishes a sentence.
      want: To hear what brings the visitor here.
      lines:
        [
          "Sit, sit, not on that, it's a...",
          "I knew a man once who, or was it a heron?",
          "And you came all this way to, yes?",
        ]
    - who: A wizard who has not had a caller in years
      shape: wizard
      manner: Rusty at hospitality, and trying hard.
      want: To be asked something that he knows.
      lines: ["One offers cake, I believe. Imagine some.", "Is it still kings, out there?", "Do have a problem."]
    - who: An old elf with a cup of tea
      shape: elf
      manner: Sharp, amused, a born gossip.
      want: The whole story, with names.
      lines:
        [
          "Start with the disgraceful part.",
          "I knew your sort when they lived in trees.",
          "And where are you hoping to get to, child?",
        ]
    - who: An elf with silver braids
      shape: elf
      manner: Unhurried. Thinks a century is soon.
      want: To be of use before the visitor dies of old age.
      lines:
        [
          "You must stay for a decade.",
          "Were you here just now, or was that your grandmother?",
          "Tell me what you need.",
        ]
    - who: "{the(wizard)}, glad of the interruption"
      manner: Warm and fussing.
      want: To know what the trouble is.
      lines: ["Look at the state of those feet.", "Nearer the fire.", "Now, who has been doing what to you?"]
  wizard-wary:
    - who: A wizard, interrupted
      shape: wizard
      manner: One eye shut. Corrects people's grammar.
      want: One good reason not to show this person out.
      lines: ["Whom. Go on.", "Don't touch that. Or that.", "Is that the reason, or are you working up to it?"]
    - who: A wizard who has been robbed before
      shape: wizard
      manner: Keeps counting his belongings.
      want: Some proof of good will.
      lines:
        [
          "Hands where I can see them.",
          "The last one had an honest face too. I have it somewhere.",
          "Brought anything?",
        ]
    - who: An elf with one eyebrow raised
      shape: elf
      manner: Freezingly polite. Sips before each answer.
      want: To be told something that she has not heard before.
      lines: ["How very brief you all are.", "I heard that one from an emperor.", "Do go on, if there is more."]
    - who: An elf whose tea is getting cold
      shape: elf
      manner: Brisk, like a headmistress.
      want: The point.
      lines: ["Stand up straight.", "In my day a caller brought a little something.", "And why is that my affair?"]
    - who: "{the(wizard)}, not at home to callers"
      manner: Short and suspicious.
      want: To be convinced, or left alone.
      lines: ["Who sent you?", "I doubt it.", "You have until I lose interest."]
  wizard-angry:
    - who: "{the(wizard)}, at the end of all patience"
      manner: Shrill. Names each thing that gets broken.
      want: This person out, or in ashes.
      lines: ["That was my mother's!", "Stand still, these are expensive!", "Not on the floor, I've just done it!"]
    - who: "{the(wizard)}, coldly furious"
      manner: Lectures while taking aim.
      want: To make an example.
      lines: ["Observe the wrist.", "This next one is considered old-fashioned.", "You will feel a slight lightning."]

deeds:
  told-wizard:
    label: Told {the(wizard)} the real charge
    did: told {the(wizard)} what the charge really was
    shows: honesty
    weight: 2
    named:
      - '"My doorkeeper asked what you were, and you said a prisoner, and why. It agrees with my copy in every particular."'
      - '"You were warm, and welcome, and could have been anyone you liked. You chose to be the accused."'
      - '"Asked your business at a strange fireside, you gave the charge. Most callers are looking for a lost sheep."'
      - '"I have your story from {the(wizard)}, and from the sergeant, and yours is the less flattering."'
      - '"You volunteered that you were a prisoner. I have had people deny it to me in this room, in chains."'
      - '"There was a comfortable chair on offer, and you told the truth before you were safely in it."'
      - '"Item: a true account."'
    recalled:
      - Somebody asks where you have been, and you tell them. It takes less time than the story you had ready.
      - Your shins are mottled, as if from sitting too near a friendly fire.
      - You give your right name.
  posed-as-scholar:
    label: Posed as a scholar to {the(wizard)}
    did: posed as a scholar to {the(wizard)}
    lacks: honesty
    weight: 2
    named:
      - '"I hear that you are a person of learning. I have sent for your works, and the boy has been gone some time."'
      - '"You were offered help for nothing, and still thought it safer to lie. {the(wizard)} has been boasting of having met you."'
      - '"Item: false credentials."'
    recalled:
      - A schoolboy asks you what a word means, and you go hot all over.
      - There is ink on your finger, in just the wrong place for anyone who writes.
      - You avoid learned company.
  forced-door:
    label: Tried to force the door of {place(tower)}
    did: tried to force the door of {place(tower)}
    lacks: honesty
    weight: 1
    named:
      - '"There was a knocker. I chose it myself. You are the only person I know who breaks out and breaks in on the same night."'
      - '"One door, with a light on behind it, entered as a thief enters. I enclose the estimate."'
      - '"Item: housebreaking."'
    recalled:
      - You knock at everything now, including a cupboard.
      - There is a splinter of old oak in you, and no oak anywhere near.
      - You wait on doorsteps.
  dared-not-knock:
    label: Crept away from the door
    did: crept away from the door
    lacks: courage
    weight: 1
    named:
      - '"You came to the one lit window in the district, and tiptoed off. You had to be fetched."'
      - '"All that was asked of you was to lift a brass ring and let it go. It weighs four ounces."'
      - '"Item: a door, not tried."'
    recalled:
      - You set out on a visit that is years overdue, and walk straight past the house.
      - Lit windows make you feel that you have been seen going by.
      - You hesitate at doors.
  stood-on-mat:
    label: Stood up to {the(wizard)}
    did: stood up to {the(wizard)}
    shows: courage
    weight: 1
    named:
      - '"Told to leave by someone who keeps lightning in the house, you said no. The house had to be moved."'
      - '"My doorkeeper calls you immovable, in capitals. I do not think it is altogether a complaint."'
      - '"Item: ground, stood."'
    recalled:
      - A clerk tells you that the office is closed. You are still there when he finds that it is not.
      - The weave of a doormat is printed deep in both your heels.
      - You are hard to shift.
  faced-bolts:
    label: Stood and fought under the bolts
    did: stood and fought under the bolts
    shows: courage
    weight: 2
    named:
      - '"You were set upon with sorcery, and went toward it, in a shirt. Most people prefer the door."'
      - '"{the(wizard)} began it, I accept that. I am only surprised at who finished."'
      - '"There is a scorch on my ceiling from that business, and it is you who are still upright."'
      - '"Item: lightning, faced."'
    recalled:
      - Your hair will not lie flat, and the first latch you touch gives you a spark.
      - It thunders at noon, and you are the only one in the street who does not duck.
      - You smell faintly of storms.
  tended-wizard:
    label: Tended {the(wizard)} after the fight
    did: tended {the(wizard)} after the fight
    shows: mercy
    weight: 2
    named:
      - '"My doorkeeper was found on the floor, tucked in. I have seen many assaults, and that is new."'
      - '"You had won, and the way out was clear, and you stopped to see that an old head was off the stone."'
      - '"You knocked {the(wizard)} down, and then went looking for a cushion. I have entered both, and the cushion is heavier."'
      - '"Item: an enemy, nursed."'
    recalled:
      - You put your coat over a drunk in a porch, and are a mile on before you feel the cold.
      - Your arms remember carrying somebody very light.
      - You tread softly past sleepers.
  struck-host:
    label: Attacked {the(wizard)} unprovoked
    did: attacked {the(wizard)} unprovoked
    lacks: mercy
    weight: 2
    named:
      - '"You were indoors, out of the night, and no hand had been raised to you. You raised yours."'
      - '"{the(wizard)} is very old, and bruises like a pear. I wondered whether you had noticed, or whether that was why."'
      - '"Item: a host, struck."'
    recalled:
      - You are asked in to get warm, and say that you had better not.
      - An old woman drops a cup, and you are apologising before it lands.
      - Hearths make you uneasy.
  killed-wizard:
    label: Killed {the(wizard)}, who was down
    did: killed {the(wizard)}, who was down
    lacks: mercy
    weight: 3
    named:
      - '"The fight was over, and you went on. I shall have to advertise for a doorkeeper. That one knew how I take my tea."'
      - '"There was a light in that window every night for as long as I have had this post. I used to look across at it."'
      - '"Item: my doorkeeper, dead."'
    recalled:
      - You pass a house with no smoke at its chimney, and cannot get it out of your mind.
      - Somewhere a pot is boiling dry. You can smell it all day.
      - Dark windows trouble you.

recalled:
  - Your palm smells of a brass ring, and you have touched none.
  - You catch yourself preparing one good reason, in case anybody asks.
  - At dusk you look for a single yellow window, and feel that you owe it a visit.
  - You wipe your feet twice.

knocks:
  - The knocker lifts by itself and gives three raps, for somebody who cannot be here.
  - A tapping comes down the wall, stone by stone, and stops encouragingly beside your ear.
  - Somebody under the floor thumps twice, as neighbours do when they are on your side.
  - The window rattles in a rhythm. It is the one that prisoners use for "go on".
  - Knuckles, somewhere in the wall.

details:
  - The boot scraper has been worn thin by people changing their minds.
  - A moth waits by the lit window with its hat in its hands.
  - All the nails have been knocked in from the wrong side.
  - A calendar shows tonight, on every page.
  - A broom leans in a corner, out of breath.
  - The smoke smells of cloves, and of letters that were never sent.

complications:
  - Something starts to boil over, and whatever it drips on turns to frogs. You are the nearest.
  - A second caller arrives, with your face, and a much better story.
  - The whole building turns over in its sleep. The door is now in the ceiling.
  - A bell rings for the master of the house. Everything in the room looks at you.
  - Your shirt catches on a nail and begins to unravel. Someone upstairs is knitting with the other end.
