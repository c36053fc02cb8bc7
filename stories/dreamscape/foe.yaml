questions:
  - ask: What is the last thing you would expect to come through a fire unharmed?
    lead: One thing has come through without a mark.
    answers: [A paper hat, A pat of butter on a dish, A snowman about a foot high]
  - ask: What ugly ornament does a family keep because it was a present?
    lead: There is one loss that you cannot regret.
    answers: [The china spaniel with the squint, A stuffed pike, The clock shaped like a cabbage]
  - ask: What dish would you know by its smell, even burnt?
    lead: Under the smoke is another smell, of something that was nearly ready.
    answers: [Plum dumplings, Eel pie with too much pepper, Somebody's birthday cake]
  - ask: What words might be stitched on a cloth and hung on a wall?
    lead: A scorched piece of needlework can still be read.
    answers: [Wipe your feet, It will all be the same in a hundred years, Many hands make more washing]
  - ask: What would a child hide and hope that nobody ever found?
    lead: Out in the open, for anyone to see, lies something that you hid.
    answers: [A love poem with a rhyme for "turnip", Both halves of the good jug, Years and years of crusts]
  - ask: What would someone snatch up in a panic, and then drop?
    lead: Somebody tried to save one thing, and got it this far.
    answers: [A wheel of cheese, The left boot of a good pair, A drawer full of string]
  - ask: What odd sound does something make as it cools?
    lead: A small noise keeps coming from the embers.
    answers: [A kettle working up to a whistle, Fiddle strings going one by one, Chestnuts bursting]
  - ask: What light thing might a hot wind carry off?
    lead: Something sails up on the heat, turning over and over.
    answers: [A nightshirt with its arms out, The queen of a pack of cards, A list of things to do tomorrow]

parts:
  # These hold only what the hero sees. The player who voices one does not know any better.
  old-friend:
    - who: "{the(friend)}, an old friend, safe and sound"
      manner: Warm and practical, good in a crisis.
      want: To see {hero()} safely on to {place(road)}, once they have said hello.
      lines: ["They are only things.", "Thank goodness you were out."]
    - who: "{the(friend)}, an old friend, met among the ruins"
      manner: Soothing, as if to a child with a cut knee.
      want: To spare {hero()} the sight of all this. When spoken to, suggest {place(road)}.
      lines: ["There, now. There.", "Remember it the way it was."]
    - who: "{the(friend)}, an old friend, with news"
      manner: Breathless and glad.
      want: To tell {hero()}, as soon as they ask, that {place(road)} is clear.
      lines: ["I have looked everywhere for you!", "I have been ahead, and it is lovely."]
    - who: "{the(friend)}, an old friend, making the best of it"
      manner: Cheerful in the teeth of the facts.
      want: A fresh start for {hero()}. When they speak, recommend {place(road)}.
      lines: ["It always did want more light.", "Think of the dusting it will save."]
    - who: "{the(friend)}, an old friend, who has been worried sick"
      manner: Scolds out of fondness.
      want: To get {hero()} out of the smoke and along {place(road)}, once they have found their tongue.
      lines: ["With your chest, too!", "Not a word from you in years, and now look."]
    - who: "{the(friend)}, an old friend, steady as ever"
      manner: Low-voiced. Few words, all of them kind.
      want: To be asked what to do. The answer is {place(road)}.
      lines: ["I am here.", "You have had a long night. Let me do the thinking."]
    - who: "{the(friend)}, a big shaggy dog, who can talk"
      shape: dog
      manner: Eager, bouncing on the spot.
      want: For {hero()} to say something, and then a walk on {place(road)}.
      lines: ["You're back! It got hot!", "Walk? Walk now? I know a good one."]
    - who: "{the(friend)}, a chestnut horse, who can talk"
      shape: horse
      manner: Gentle, and no lover of fires.
      want: To point {hero()} toward {place(road)}, when spoken to.
      lines: ["I got the stable door open myself.", "I always knew the way better than you did."]
    - who: "{the(friend)}, a plump tabby, who can talk"
      shape: cat
      manner: Comfortable, and fond in an offhand way.
      want: To be greeted properly, and then to recommend {place(road)}.
      lines: ["That is one life gone. I have others.", "You may tell me how well I look."]
  rival:
    - who: "{the(foe)}, an old rival, who was wearing that face all along"
      manner: Drop the warmth in mid-word. Relish everything.
      want: To beat {hero()}, and be seen to.
      lines: ["Did I do the voice well?", "It took me all day, and I did your room last."]
    - who: "{the(foe)}, an old rival, out of disguise"
      manner: Aggrieved. Has kept a list.
      want: To make {hero()} pay for something that they do not even remember.
      lines: ["You know what you did.", "You DON'T know? Oh, that is worse."]
    - who: "{the(foe)}, an old rival, and no friend at all"
      manner: Calm, pitying and poisonous.
      want: To hear {hero()} admit who was always the better.
      lines: ["I think of you every day. Who else can say that?", "Prison suits you."]
    - who: "{the(foe)}, unmasked, red-eyed under a dark hood"
      shape: hooded
      manner: A whisper with a sneer in it.
      want: To put out every light that {hero()} ever steered by.
      lines: ["Wrong lantern.", "I have been one step behind you for years."]
    - who: "{the(foe)}, unmasked, in bottle green"
      shape: woman
      manner: Every insult is shaped like a compliment.
      want: To watch {hero()} lose their temper first.
      lines: ["How brave, to go about like that.", "I always loved this place. It caught so easily."]
    - who: "{the(foe)}, unmasked, blond and cold-eyed"
      shape: man
      manner: A lazy drawl. Has never had to try.
      want: To win again, without creasing anything.
      lines: ["What is the score now? I stopped counting.", "Do take the first swing. You need it."]
    - who: "{the(foe)}, unmasked, in her black headscarf"
      shape: old-woman
      manner: A cackle, and then a hiss.
      want: To be proved right about how {hero()} would end.
      lines: ["I said so over your cradle.", "Come here, where I can reach you."]
    - who: "{the(foe)}, unmasked, gripping his cane"
      shape: old-man
      manner: Barks, and marks everything out of ten.
      want: To teach {hero()} a lesson at last.
      lines: ["Slow. You were always slow.", "Hold out your hand."]
    - who: "{the(foe)}, unmasked, all ringlets and frills"
      shape: girl
      manner: Sing-song, rising to a shriek.
      want: To break whatever {hero()} likes best.
      lines: ["Fooled you, fooled you!", "I shall say that you did it, and they will believe me."]
    - who: "{the(foe)}, unmasked, with his catapult"
      shape: boy
      manner: Breathes through his mouth. Laughs at his own jokes.
      want: To make {hero()} cry.
      lines: ["Who are you going to tell?", "I said I would get you after."]
    - who: "{the(foe)}, unmasked, in black iron"
      shape: soldier
      manner: A parade-ground roar.
      want: To be obeyed the first time.
      lines: ["That was an ORDER.", "Stand up straight while I knock you down."]
    - who: "{the(foe)}, unmasked, under a tall mitre"
      shape: priest
      manner: Intones. More in sorrow, and enjoying the sorrow.
      want: To see {hero()} on their knees.
      lines: ["Fire is very cleansing.", "I have you in this book, under several headings."]
    - who: "{the(foe)}, unmasked, in ruff and plume"
      shape: noble
      manner: Bored, and keeps getting the name wrong.
      want: To put {hero()} back in their place.
      lines: ["It was spoiling my view.", "I would have a man do this, but I want the exercise."]
    - who: "{the(foe)}, unmasked, thumbing a gold coin"
      shape: merchant
      manner: Oily. Puts a price on each blow.
      want: To collect, with interest.
      lines: ["It was insured. By me.", "Nothing personal. Well, four parts in five."]
    - who: "{the(foe)}, unmasked, with an eyepatch and a dagger"
      shape: outlaw
      manner: Quick, matey and merciless.
      want: Whatever {hero()} has left.
      lines: ["Stole the face, too.", "You always did look where I pointed."]
    - who: "{the(foe)}, unmasked, a grey wolf with a torn ear"
      shape: wolf
      manner: A slow growl, through a grin.
      want: To finish a chase begun long ago.
      lines: ["You were meant to run. I like it when you run.", "I still owe you for the ear."]

deeds:
  braved-the-fire:
    label: Went into the fire for some mice
    did: went into the fire for some mice
    shows: courage
    weight: 2
    named:
      - '"You entered a burning structure on behalf of mice. I have checked the figure, and it is mice."'
      - '"With all that you ever owned going up in smoke, you went in after the only thing that was not yours."'
      - '"I have a petition here in your favour, very small, and somewhat chewed. It speaks of flames."'
      - '"You braved the fire."'
    recalled:
      - A mouse comes out from the foot of the wall, looks at you for longer than mice do, and leaves you a crumb.
      - You keep feeling your eyebrows, and are surprised each time to find them there.
      - Your hair smells singed.
  asked-why:
    label: Would not be hurried without a reason
    did: would not be hurried without a reason
    shows: courage
    weight: 2
    named:
      - '"You were told to run along, in a voice that you love, and you asked why. Most people find swords easier."'
      - '"You stood your ground before {the(foe)}, and did so before you knew who it was. I count that the harder half."'
      - '"Item, one awkward question, put at some risk. I am partial to them."'
      - '"You asked why."'
    recalled:
      - Somebody tells you to move along, and you ask what for, quite pleasantly. It turns out that they do not know.
      - You think of {the(foe)}, and wait for the old knot in your stomach, and it does not come.
      - You will not be hurried.
  never-asked:
    label: Left the old place burning, and asked nothing
    did: left the old place burning, and asked nothing
    lacks: courage
    weight: 1
    named:
      - '"Your whole past was on fire, and you did not stay to ask who lit it. I think you were afraid of being told."'
      - '"Offered an excuse to look away from the wreck, you took it at a trot."'
      - '"You were told to go, and went. It is a quality that I value in prisoners, and it does not incline me to part with one."'
      - '"You asked nothing."'
    recalled:
      - Smoke from somebody's breakfast reaches you, and you have turned your face away before you know it.
      - A question is on the tip of your tongue all morning, with nobody there to put it to.
      - You wish you had asked.
  ran-from-rival:
    label: Ran from {the(foe)}
    did: ran from {the(foe)}
    lacks: courage
    weight: 2
    named:
      - '"You left {the(foe)} in possession of the field. It was, I believe, your field."'
      - '"There is an old quarrel here, carried forward from year to year. Tonight you carried it forward again, at speed."'
      - '"You fled your rival."'
    recalled:
      - The perfect thing to have said to {the(foe)} comes to you at about ten o'clock.
      - Someone laughs behind a wall, and your calves tighten.
      - Your legs ache from running.
  spared-rival:
    label: Dragged {the(foe)} from the embers
    did: dragged {the(foe)} from the embers
    shows: mercy
    weight: 3
    named:
      - '"You had only to do nothing, and {the(foe)} would have burned. People are usually so good at doing nothing."'
      - '"I have a complaint from {the(foe)}, of having been rescued. I have entered it on your side."'
      - '"You saved your rival."'
    recalled:
      - You find yourself hoping that {the(foe)} is keeping well, and have to sit down.
      - There is a grudge that you take out every morning, and today you cannot find where you put it.
      - An old grudge feels lighter.
  owned-the-quarrel:
    label: Admitted a share in the old quarrel
    did: admitted a share in the old quarrel
    shows: honesty
    weight: 2
    named:
      - '"Having won, you conceded the point. In my experience that is done the other way about, if at all."'
      - '"Your account of the business with {the(foe)} now agrees with mine. It has taken some years."'
      - '"You owned your share."'
    recalled:
      - You run through a favourite story against {the(foe)}, and put back the part that you always leave out.
      - The words "that was my fault" come out of you over a spilt cup, with no trouble at all.
      - You feel squarer, somehow.
  denied-the-quarrel:
    label: Swore to being blameless in the old quarrel
    did: swore to being blameless in the old quarrel
    lacks: honesty
    weight: 2
    named:
      - '"You swore that the fault was all on one side. I have the original, if you would care to compare them."'
      - '"A statement, made over {the(foe)}, who was in no state to reply. It is handsome work, and I have shelved it with the romances."'
      - '"You denied your share."'
    recalled:
      - You catch yourself explaining, to nobody, why you were in the right. Nobody seems convinced.
      - There is a smut on your cheek that three washings do not shift.
      - Your mouth tastes of ash.

recalled:
  - Your clothes smell of smoke, though there has been no fire near them.
  - You go through everything that you owned as a child, item by item, and are relieved to find it all still in your head.
  - There is black under your fingernails, and a great wish to hear that everyone at home is well.
  - You smell smoke.

knocks:
  - Something raps three times under the rubble, not to be let out, but to let you know that it is there.
  - A wall that is no longer standing is thumped from the other side. It steadies you wonderfully.
  - The smoke flinches, as if someone had banged on it, and for a moment you can see just what you are doing.
  - Through the crackling comes a slow, stubborn beat, knuckles on stone. Somebody a long way off is keeping you company.
  - Knuckles, through the smoke.

details:
  - The fire has gone round one patch of ground, exactly the shape of a rug that you were once sick on.
  - A row of spoons has melted into a single long spoon.
  - The sparks go up a little way, think better of it, and come back for more.
  - A key is still turned in its lock, with no door round it.
  - The soot has taken the print of everything that used to hang here, in white.
  - A chair stands upright in the ashes, burning quietly, with its arms out.

complications:
  - The wind turns, and the smoke comes down like a lid. There is a foot of clear air along the ground.
  - Your hem has been smouldering for some time, and now makes up its mind.
  - The boards that you are standing on tilt, and things start sliding past you into a red hole.
  - A blazing spar falls across the way you came. One end is still cool enough to lift.
  - A stoppered jar of lamp oil is rolling, in no hurry, toward the nearest flames.
