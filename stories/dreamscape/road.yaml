questions:
  - ask: What has somebody lost here?
    lead: You step over a piece of lost property.
    answers: [A wedding cake with one slice gone, A wooden leg in a darned sock, A crown with a tooth mark in it]
  - ask: What tune can this hero not get out of their head?
    lead: Your feet have fallen into time with something.
    answers: [A skipping rhyme about the hangman, The jailer's whistling, A hymn with the wrong words]
  - ask: What four or five words has a stranger chalked on the ground?
    lead: There is chalk writing between your feet.
    answers: ["Nearly there, says a liar", Back in five years, You have dropped something]
  - ask: What smell arrives from a long way off?
    lead: The air stirs, and brings something with it.
    answers: [Toast just starting to burn, A wet sheep in church, Somebody else's birthday]
  - ask: What would be an odd thing to see in the stars?
    lead: Overhead is a constellation that you never learned.
    answers: [The Lesser Bucket, A hand counting on its fingers, Two lawyers sharing a fish]
  - ask: What is being carried along by a line of ants?
    lead: Some ants overtake you with their luggage.
    answers: [A very small coffin, "A ladder, rung by rung", The letters of your name]
  - ask: What is nailed to the back of a signpost?
    lead: Round the back of the signpost, something has been nailed up.
    answers: [A child's shoe, 'A notice that says "Not this way either"', "One glove, pointing"]
    shape: path
  - ask: What surfaces for a moment out of a cloud?
    lead: Far below, the cloud parts and closes.
    answers: [A weathercock swimming hard, The back of something with barnacles, A man in a bath]
    shape: bridge
  - ask: What can be heard through a keyhole?
    lead: One of the keyholes has a sound in it.
    answers: [The sea being told to hush, Someone practising your signature, A spoon going round and round a cup]
    shape: hallway

parts:
  peddler:
    - who: A peddler, under a pack like a haystack
      shape: pack
      manner: Cheerful, footsore, never surprised.
      want: To sell one thing before the moon sets.
      lines:
        [
          "Name it. No, go on, something difficult.",
          "One careful owner, briefly.",
          "If I put this down I'll never get it up again.",
        ]
    - who: A peddler with a gold tooth
      shape: pack
      manner: Confidential. Everything is said behind a hand.
      want: To make the customer feel specially chosen.
      lines: ["I shouldn't even be showing you this.", "I was keeping it for a duke.", "You and I understand quality."]
    - who: A tinker with a handcart
      shape: tinker
      manner: Brisk and motherly. Calls everyone "my duck".
      want: To see this poor creature properly equipped.
      lines:
        [
          "They let you out like that?",
          "I made that from a kettle, and it still whistles.",
          "Stand straight, I'm guessing your size.",
        ]
    - who: A tinker with soot on her cheek
      shape: tinker
      manner: Half deaf from hammering, and loud.
      want: To have her workmanship admired, and then paid for.
      lines: ["A what? A sword? I thought you said a swan. I've both.", "Look at that rivet!", "Hit it. Harder. There."]
    - who: "{the(peddler)}, near the end of a long round"
      manner: Gloomily truthful about the stock.
      want: Less to carry.
      lines:
        [
          "It's a good one, I'm afraid.",
          "You'll only get attached to it.",
          "Try your pocket. People are often surprised.",
        ]
  peddler-wronged:
    - who: "{the(peddler)}, badly treated"
      manner: More disappointed than afraid.
      want: To have it noted that there was a proper way to do this.
      lines: ["I'd have come down, you know.", "That is going on your account.", "And I gave you my good smile."]
    - who: "{the(peddler)}, who has met your sort"
      manner: Icily professional.
      want: To get it over and tidy up.
      lines: ["Will that be all?", "You are my third this week.", "Mind the crockery."]
  minstrel:
    - who: A minstrel with a feather in his cap
      shape: lute
      manner: Half sings everything, and rhymes when he can.
      want: Silver in the hat.
      lines:
        ["Oh, he dug and he dug, with a spoon and a mug…", "You were moved. I saw.", "The hat is deeper than it looks."]
    - who: A minstrel who has played for kings, he says
      shape: lute
      manner: Grand, wounded, brave about it.
      want: To be paid what he is worth, for once.
      lines: ["A queen fainted at that verse.", "I don't usually do outdoors.", "Take your time. Art can wait."]
    - who: A puppeteer, and her little striped prisoner
      shape: puppeteer
      manner: Sweet in her own voice, squeaky in the puppet's. Use your hand.
      want: A coin for each of them.
      lines: ["Say good evening, Number Nine.", "Let me out! Let me out!", "He always says that."]
    - who: A puppeteer in a white ruff
      shape: puppeteer
      manner: Bright and firm, as if to a room of small children.
      want: An audience that joins in, and then pays.
      lines: ["Is he going to get out? I can't hear you!", "And what do we do when we've enjoyed something?"]
    - who: "{the(minstrel)}, fresh from the big finish"
      manner: Out of breath, and hungry for praise.
      want: A compliment that clinks.
      lines:
        ["Which part did you like best?", "It's based on a true story.", "I have not eaten since the second verse."]
  minstrel-paid:
    - who: "{the(minstrel)}, paid at last"
      manner: Drops the act. Quiet, plain and friendly.
      want: To get this one safely to the water.
      lines: ["It's good water. I mean that.", "Bushes first. Say it back to me."]
    - who: "{the(minstrel)}, your friend for life"
      manner: Tearful with gratitude.
      want: To put this patron in a song.
      lines: ["What rhymes with your name?", "Drink deep, and do look behind you."]
  minstrel-slighted:
    - who: "{the(minstrel)}, insulted"
      manner: Smiling, very soft, about to boil.
      want: To leave a lasting impression.
      lines: ["Nine years I trained.", "No, no. You've been quite clear.", "Is it me, or is it warm?"]
    - who: "{the(minstrel)}, ablaze"
      manner: Full theatrical fury.
      want: An apology, in cash.
      lines: ["Turnip! Deaf turnip!", "I have been thrown out of better places than this!"]
  cat:
    - who: A small ginger cat
      shape: cat
      manner: Mews only. Make your eyes as large as they go.
      want: To be stroked.
      lines: ["Mew?", "Prrrp.", "(A mew with no sound in it at all.)"]
    - who: A kitten, thinking aloud
      shape: cat
      manner: A tiny, saintly voice that the hero cannot hear.
      want: The hero's whole attention.
      lines: ["Nobody has ever been kind to me.", "What a nice hand.", "I am so little."]
    - who: A white lapdog with a blue bow
      shape: dog
      manner: Pants, whines and tilts its head.
      want: A pat.
      lines: ["Yip!", "Hff, hff, hff.", "(A long, rising, heartbroken whine.)"]
    - who: A lapdog, thinking aloud
      shape: dog
      manner: A breathless duchess, whom the hero cannot hear.
      want: New staff.
      lines: ["You'll do.", "One is generally carried.", "You may touch the head."]
    - who: "{the(cat)}, in the way"
      manner: Small, winning noises. Never look away from the player.
      want: To be noticed.
      lines: ["(A hopeful squeak.)", "(The same, but sadder.)"]
  cat-smug:
    - who: "{the(cat)}, thinking aloud, and not sorry"
      manner: Serene.
      want: To do that again.
      lines: ["Look what you made me do.", "Where are we going next?"]
    - who: "{the(cat)}, thinking aloud, as the injured party"
      manner: Trembling with reproach.
      want: To be made a fuss of.
      lines: ["I was there first.", "I am prepared to give you another chance."]
  cat-beast:
    - who: "{the(cat)}, suddenly enormous"
      manner: The same little noises, as deep as you can make them.
      want: To play with its food.
      lines: ["(A growl that rattles the cups.)", "(Slowly lick your lips.)"]
    - who: "{the(cat)}, at full size"
      manner: A velvet bass.
      want: A reason, and now it has one.
      lines: ["Oh, good.", "Who's a little thing now?"]

deeds:
  robbed-peddler:
    label: Set out to rob {the(peddler)}
    did: set out to rob {the(peddler)}
    lacks: honesty
    weight: 3
    named:
      - '"Item. You met one honest dealer tonight, and thought of a way round the prices. I have the inventory."'
      - '"There is a complaint here from {the(peddler)}. It is not angry. It merely asks whether you got home safely with it all."'
      - '"Item: robbery."'
    recalled:
      - The next time you buy an apple, you pay for it twice, and cannot say why.
      - For weeks you test every handle before you trust it, as though nothing of yours could be sound.
      - Shopkeepers make you blush.
  kept-gold:
    label: Kept a gold piece that belonged to {the(peddler)}
    did: kept a gold piece that belonged to {the(peddler)}
    lacks: honesty
    weight: 1
    named:
      - '"The accounts of {the(peddler)} are out by one gold piece. Mine are not."'
      - '"A coin came to you by mistake, and you let the mistake stand. It was a very small silence, but I have good ears."'
      - '"You took nothing, I grant. You only failed to mention some gold."'
      - '"One gold piece, kept."'
    recalled:
      - There is a round red mark in your palm, as if you had been gripping something all night.
      - You catch yourself adding up an old bill, and it keeps coming out in somebody else's favour.
      - Your palm itches.
  returned-gold:
    label: Gave back a gold piece
    did: gave back a gold piece
    shows: honesty
    weight: 2
    named:
      - '"You handed back gold that nobody had missed. I had to rule a new column."'
      - '"I have a character reference from {the(peddler)}, on the back of a price ticket. It says, Gave it back, and is underlined twice."'
      - '"Unwatched, barefoot and already in prison, you corrected an error that was in your favour."'
      - '"One gold piece, returned."'
    recalled:
      - A drover drops a penny ahead of you, and you have called out to him before you think.
      - Your pockets are perfectly empty, and for some reason you feel well off.
      - You owe nobody a penny.
  told-minstrel:
    label: Told {the(minstrel)} the truth about the crime
    did: told {the(minstrel)} the truth about the crime
    shows: honesty
    weight: 2
    named:
      - '"You gave {the(minstrel)} a fuller statement than you gave the magistrate. I have heard it sung, and it agrees with the evidence."'
      - '"Having no money, you paid with the facts. Most people would sooner have been set alight."'
      - '"You confessed, to music."'
    recalled:
      - Somebody in the yard is whistling, and you know that the words are about you, and that they are fair.
      - Asked what you were in for, you find that the short, true answer is ready on your tongue.
      - The truth comes easier now.
  filled-hat:
    label: Was generous to {the(minstrel)}
    did: was generous to {the(minstrel)}
    shows: mercy
    weight: 1
    named:
      - '"You were made fun of in verse, and you saw to it that the author ate."'
      - '"Silver, into a hat. I have heard that song, so I enter this under charity."'
      - '"You found that you had money, and almost the first thing you did was part with it to {the(minstrel)}."'
      - '"A hat was held out, and you did not discover a sudden interest in the view."'
      - '"One hat, filled."'
    recalled:
      - You are humming something with a jolly chorus, and you put by half your bread for whoever wrote it.
      - From now on you cannot pass a street singer, however bad, without slowing down and patting your coat.
      - A tune stays with you.
  forgave-bite:
    label: Forgave {the(cat)} for biting
    did: forgave {the(cat)} for biting
    shows: mercy
    weight: 2
    named:
      - '"You were bitten by {the(cat)}, and made excuses for {him(cat)}. I know the animal. There are none."'
      - '"Something small drew your blood, and you lowered your voice. I notice how people treat those whom they could kick."'
      - '"One bite, forgiven."'
    recalled:
      - A farm cat, who likes nobody, gets down off a wall and walks you to the corner.
      - There are four tiny dents in your thumb. You show them to nobody, and bear no grudge.
      - Strays take to you.
  killed-cat:
    label: Killed {the(cat)}
    did: killed {the(cat)}
    lacks: mercy
    weight: 3
    named:
      - '"When {the(cat)} was small again, and could not get up, you went on. I have the weight here. Four pounds."'
      - '"A grave has been dug tonight that I could cover with this blotter. I understand that the deceased was in your way."'
      - '"One small grave."'
    recalled:
      - You keep stepping carefully over nothing, at about the height of an ankle.
      - There is a saucer on a doorstep, with rain in it, and you have to cross the street.
      - Nothing comes when you call.
  spoke-for-prisoner:
    label: Stood up for the prisoner in the song
    did: stood up for the prisoner in the song
    shows: courage
    weight: 2
    named:
      - '"You interrupted a performer who keeps fire in one sleeve, to defend a person in a song. It was foolish, and I read it twice."'
      - '"There was a song against prisoners, and you objected to it out loud, with nobody on your side."'
      - '"That ballad has gone unchallenged for years, and I have caught myself humming it. You made me stop."'
      - '"Everyone else who hears that song looks at their feet. You had more reason than most, and looked up."'
      - '"You heckled, bravely."'
    recalled:
      - Some boys are making game of a man in the stocks, and a voice says "Leave off." It is yours.
      - Your throat is sore, in the good way, as if you had shouted something that needed it.
      - You hold your head higher.
  mocked-prisoner:
    label: Laughed at the prisoner, to be safe
    did: laughed at the prisoner, to be safe
    lacks: courage
    weight: 1
    named:
      - '"You heard your own story sung, and let it be thought that you had never met the person."'
      - '"I have one laugh entered here, rather high. I do not think that you were amused. I think you were hiding behind it."'
      - '"You laughed along."'
    recalled:
      - Your cheeks ache, as they do after smiling too long at someone dangerous.
      - When a man in fetters, mending the road, calls good morning, you are slow to answer, and ashamed of it.
      - Jokes taste sour today.
  started-and-ran:
    label: Started a fight, and ran from it
    did: started a fight, and then ran from it
    lacks: courage
    weight: 2
    named:
      - '"You began a quarrel with a passer-by, and left it to finish by itself. I have your speed, if you would like it."'
      - '"The first blow was your idea. So, I see, was the first mile."'
      - '"You struck, and ran."'
    recalled:
      - Your calves are stiff, and you cannot think of anything you did that would be to their credit.
      - A door bangs, and you are across the street before you know it.
      - You keep glancing back.

recalled:
  - Your soles are as sore as if you had walked ten miles, and perfectly clean.
  - Whenever someone comes toward you from a long way off, you wonder what they will want.
  - The lane turns out to have an end, and you look at it with real affection.
  - Your feet ache.

knocks:
  - Three knocks come up through the ground into your heels, from somebody who seems to know the way.
  - For a dozen paces there are other footsteps beside yours, keeping you company.
  - Someone raps from behind the sky, and the moon swings a little on its nail.
  - A tapping runs along {place(road)} from behind, catches you up, and nudges you between the shoulders.
  - A friendly knocking.

details:
  - Your shadow is walking a little ahead, as if it did not wish to be seen with you.
  - A snail is going your way, with a tiny bundle tied to its shell.
  - One star keeps slipping, and being put back.
  - A pair of boots stands neatly to one side, worn right through, still steaming.
  - The distance smells faintly of wet straw and lamp oil.
  - Somebody has been keeping a tally along the edge, in fives, for as far as you can see.

complications:
  - The ground starts to slide backward under you, at just about a walking pace. Standing still is now a way of leaving.
  - Behind you, {place(road)} is being rolled up by two men in aprons. They ask if you will be long.
  - A rope has been stretched across, with a slot for a toll. The price is given as one secret.
  - The moon goes out. Close by, someone asks you to hold something for a moment, and it is warm.
  - A funeral wants to get past. It is a bearer short, and everyone is looking at you.
