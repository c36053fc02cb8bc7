questions:
  - ask: What worthless thing might a child think was priceless?
    lead: One exhibit has a velvet cushion to itself.
    answers: [A green bottle stopper, A doorknob from somewhere foreign, Half a set of false teeth]
  - ask: What did a knight leave behind in a hurry?
    lead: An earlier visitor has dropped something.
    answers: [One iron shoe with the sock in it, A speech with the pauses marked, A packed lunch from his mother]
  - ask: What does a home-made warning sign say?
    lead: You pass a sign, lettered in soot.
    answers: [Abandon hop, Trespassers will be warm, No change given]
  - ask: Whose head is on a coin from a country that never was?
    lead: You tread on a coin, and look at the head.
    answers: [A queen trying not to sneeze, A sheep in a laurel wreath, The back of somebody's neck]
  - ask: What toy would somebody be ashamed of still having?
    lead: Something has been pushed hastily out of sight, but not far enough.
    answers: [A knitted princess much chewed, A rocking horse burnt at one end, A rattle made from a helmet]

parts:
  dragon:
    - who: A young green dragon with a hand mirror
      shape: dragon
      manner: A deep, grand voice that keeps slipping.
      want: Tribute, and to be found terrifying.
      lines: ["I am the Desolation of... it will come to me.", "Is this my more dreadful side?", "You may cower now."]
    - who: A dragon in its first lair
      shape: dragon
      manner: A know-all of about eleven.
      want: To be paid, exactly as in the books.
      lines: ["Actually, you are supposed to kneel.", "I am nearly ninety.", "That is not how tribute works."]
    - who: A firebird in a tiara
      shape: firebird
      manner: Languid, with its beak in the air.
      want: A present worthy of it.
      lines: ["Princes have died for one feather, darling.", "Is that what you are wearing?", "I do hope it sparkles."]
    - who: A firebird wearing all its jewels
      shape: firebird
      manner: Sweet, and one inch from a tantrum.
      want: Tribute, this minute.
      lines: ["What did you bring me?", "I am not shouting. I am blazing.", "Everybody else brought something."]
    - who: "{the(dragon)}, young and very large"
      manner: Lordly, until something is interesting.
      want: To be paid before anyone goes past.
      lines: ["None shall pass. Well, some.", "What is that? Can I have it?", "I am waiting."]
  dragon-paid:
    - who: "{the(dragon)}, satisfied"
      manner: Off duty, and suddenly shy.
      want: To know what the visitor thinks of the hoard.
      lines: ["You must have seen a lot of hoards.", "Would you call it vast?", "You can be honest. No, don't."]
    - who: "{the(dragon)}, after a good day's business"
      manner: Gracious, like royalty opening a bridge.
      want: A compliment on the collection.
      lines: ["We are appeased.", "I arranged it all myself.", "Well? What do you think of it?"]
  dragon-angry:
    - who: "{the(dragon)}, going into battle"
      manner: Gives a breathless commentary on itself.
      want: To do the dive properly.
      lines: ["And the sky grew dark!", "Watch this. Are you watching?", "That one was a practice."]
    - who: "{the(dragon)}, insulted"
      manner: A tantrum, with fire.
      want: To make somebody sorry.
      lines: ["I asked nicely!", "Nobody says no to me!", "Come back and be burnt!"]

deeds:
  invented-treasure:
    label: Promised {the(dragon)} a treasure
    did: promised {the(dragon)} a treasure
    lacks: honesty
    weight: 1
    named:
      - '"I have your property listed as one shirt. Yet a child is sitting up tonight, waiting for the wagons."'
      - '"You have pledged a fortune to {the(dragon)}. If it exists, there is the matter of your board and lodging."'
      - '"A treasure, payable next time. I am offered a great deal that is payable next time."'
      - '"Item: a worthless promise."'
    recalled:
      - You have a nagging sense of owing somebody a cartload of rubies.
      - Every time a hearth flares up, you start explaining that there has been a delay.
      - You feel in debt.
  owned-poverty:
    label: Told {the(dragon)} the plain truth
    did: told {the(dragon)} the plain truth
    shows: honesty
    weight: 1
    named:
      - '"Asked for riches by something that could cook you, you gave a correct statement of your means."'
      - '"Everybody is an heir in that cave. You said that you had nothing, and I have checked, and you have."'
      - '"Item: poverty, declared."'
    recalled:
      - You turn out your pockets for a beggar, to show him, and you both laugh.
      - Owning nothing feels oddly like having had a bath.
      - Empty pockets sit lightly.
  refused-dragon:
    label: Refused {the(dragon)} outright
    did: refused {the(dragon)} outright
    shows: courage
    weight: 3
    named:
      - '"You looked up at several tons of fire and said no. My hand shook, taking it down."'
      - '"Kings have paid that toll. I have paid it myself. I should like to have heard how you put it."'
      - '"Item: a tyrant, refused."'
    recalled:
      - Your eyebrows are shorter than they were, and you carry them high.
      - A large man wants a penny for crossing his bridge. It is such a small no, after the other.
      - No comes easily now.
  informed-to-dragon:
    label: Offered {the(dragon)} the other prisoners
    did: offered {the(dragon)} the other prisoners
    lacks: courage
    weight: 2
    named:
      - '"When it grew warm, you recommended your neighbours. I have the descriptions. They are very full."'
      - '"You were frightened, which is no offence. You then looked round for somebody to stand behind."'
      - '"Item: neighbours, offered up."'
    recalled:
      - Someone coughs beyond a wall, and you cannot bring yourself to call good morning.
      - You are specially nice to everyone, and they wonder what you have done.
      - You avoid your neighbours.
  heartened-dragon:
    label: Was kind to {the(dragon)}
    did: was kind to {the(dragon)}
    shows: mercy
    weight: 1
    named:
      - '"You had just been held up by an infant, and you stayed to admire its things. It has talked of nothing else."'
      - '"You saw where {the(dragon)} was soft, as any swordsman would have. You put a kind word there."'
      - '"Item: a child, encouraged."'
    recalled:
      - A small girl shows you her collection of stones, and you give it a full quarter of an hour.
      - One side of you stays warm all day, as if something had leaned there.
      - You admire small collections.
  belittled-dragon:
    label: Sneered at the hoard
    did: sneered at the hoard
    lacks: mercy
    weight: 1
    named:
      - '"Once you were quite safe, you told a young creature that all it had was not much. It has stopped counting."'
      - '"Your remark about the hoard was accurate, and neatly turned. I cannot find that it was needed."'
      - '"Item: a sneer."'
    recalled:
      - You think of something clever to say about a boy's mud castle, and it tastes of soot.
      - The fire will not draw for you this morning. It seems to have lost confidence.
      - Your wit has soured.

recalled:
  - You leave the room backward, and cannot think who taught you.
  - A stack of pennies on a counter makes you look up, for whatever is guarding it.
  - Your shirt is bone dry, and slightly toasted down the front.
  - Coins feel warm.

knocks:
  - All through the hoard, the coins hop three times, to a beat from somewhere under the world.
  - Someone is tapping behind the wall, steadily, like a miner who knows that you are there.
  - A cool draught arrives on your neck, with two knocks, from a place that has no fire in it.
  - A goblet rings by itself, as when a friend gets up to speak for you.
  - A rapping, deep down.

details:
  - Notches up the wall record somebody's height, with dates. The last gap is alarming.
  - A suit of armour has been opened neatly, like a sardine tin.
  - Each of the better coins has been given a name.
  - The air tastes like a struck flint.
  - A book called Tyranny for Beginners lies open, face down.
  - A bat hangs overhead, bald on one side, and keeps very still.

complications:
  - A coin has stuck to the sole of your foot. The counting is about to come out one short.
  - Hiccups set in, and each one lights something. The next is pointing your way.
  - A far bigger voice calls from outside, asking whether anyone has had their supper yet.
  - A tax collector steps in behind you, and takes you for the owner.
  - The floor is getting too hot for bare feet. The only cool thing to stand on is a shield that belongs to the hoard.
