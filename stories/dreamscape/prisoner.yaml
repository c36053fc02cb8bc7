questions:
  - ask: What everyday thing would be alarming at ten times the size?
    lead: You walk round something, and only then see what it is.
    answers: [A wooden spoon with a bite out of it, One grey sock, A comb with a rook nesting in it]
  - ask: What would a bored person make out of old crusts?
    lead: Somebody has been modelling in stale bread.
    answers: [A whole village with the washing out, Half a chess set, A mother]
  - ask: What does a very petty official notice forbid?
    lead: A small enamel notice has been screwed to the floor.
    answers: [No looming, Sighing only between two and four, Visitors must not be eaten]
  - ask: What word comes back, whatever you shout?
    lead: The echo here has only one thing to say.
    answers: [Tomorrow, Pardon, Mine]
  - ask: What small creature has set up house where it should not?
    lead: Something is living inside one of the links.
    answers: [A dormouse with lodgers, A wren in mourning, A crab that has come a very long way]
  - ask: What has somebody drawn, badly, from memory?
    lead: A picture has been scratched underfoot, yards across.
    answers: [A cow with the legs guessed at, The sun wearing a hat, A front door standing open]
  - ask: What was sent in a parcel that came years too late?
    lead: A parcel lies burst, just out of anybody's reach.
    answers: [A cake with a tiny file in it, Baby shoes as big as boats, A pardon for somebody else]
  - ask: What drifts past on the wind, very high up?
    lead: Something sails by outside the bars.
    answers: [A line of washing with both its posts, A goose flying on its back, An umbrella still dripping]
    shape: cage
  - ask: What would keep for ever if it were salted?
    lead: A shape shows dimly, deep inside the salt.
    answers: [A pit pony looking rested, Somebody's lunch, A whale with a candle on its head]
    shape: mine

parts:
  giant:
    - who: A giant in an iron collar, with a bird on his shoulder
      shape: giant
      manner: Very low and slow. Short words only.
      want: The padlock off. He answers nothing until then.
      lines: ["Loose.", "Shh. Bird sleeps.", "You small. Hole small. See?"]
    - who: A giant who has lost count of the days
      shape: giant
      manner: Tries to whisper, and cannot.
      want: To be unlocked, and never mind the questions.
      lines: ["Is it still Spring?", "Nose itch. Long time.", "Lock first."]
    - who: An ogress with a dead flower in her hair
      shape: ogress
      manner: Deep, sniffing, on her dignity. Few words.
      want: To be let loose without having to beg.
      lines: ["Not crying. Dust.", "Would get up. Can't.", "Lock. If not too much work."]
    - who: An ogress in chains
      shape: ogress
      manner: Speaks as to a toddler, one word at a time.
      want: The lock opened. She will discuss nothing else.
      lines: ["Come here, crumb.", "Left a pot on. Years back.", "No. Lock. Look. Lock."]
    - who: "{the(giant)}, chained to the floor"
      manner: A long breath before every word.
      want: Out.
      lines: ["Please.", "That. Off.", "Talk when loose."]
  giant-glad:
    - who: "{the(giant)}, free and delighted"
      manner: Booming, and careless of elbows.
      want: To do the little one a good turn. Leave any directions to the Narrator.
      lines: ["Best friend!", "Look. Both arms up!", "Want a thing? Ask."]
    - who: "{the(giant)}, overcome"
      manner: Happy sobs, between short words.
      want: Company on the way out.
      lines: ["No one came. Then you came.", "Will name a hill for you.", "Where we go?"]
  giant-loose:
    - who: "{the(giant)}, free and unimpressed"
      manner: Flat. Grunts where possible.
      want: To be quits. Leave any directions to the Narrator.
      lines: ["Well?", "Did not say I'd be nice.", "Ask, or go."]
    - who: "{the(giant)}, with pins and needles"
      manner: Wholly taken up with one foot.
      want: A minute's peace.
      lines: ["Ooh. Ah.", "You still here?", "Be quick. Leg woke up."]
  giant-angry:
    - who: "{the(giant)}, in a rage"
      manner: Years of it, all coming out. Thump the table.
      want: To flatten somebody, and there is only one somebody.
      lines: ["Hold still!", "Small ones put me here.", "Where you go? There you are."]
    - who: "{the(giant)}, turned nasty"
      manner: A slow sing-song, like hide and seek.
      want: To keep this one.
      lines: ["One. Two. What comes next?", "Just a small squeeze.", "Now you stay."]

deeds:
  unchained-giant:
    label: Unchained {the(giant)}
    did: unchained {the(giant)}
    shows: mercy
    weight: 2
    named:
      - '"Item. You found a fellow prisoner, and broke off your own escape to see to the lock. It was my lock, but I note the impulse."'
      - '"You let {the(giant)} loose without once asking what the sentence was for. I have never managed not to ask."'
      - '"One padlock, opened, for no wages. My smith is mortified. I find that I am not."'
      - '"I am short of one very large inmate. I understand that you could not bear the look of the ankles."'
      - '"There is a new hole in my premises, of considerable size, and I am told that it went off singing."'
      - '"You could not get yourself out, so you let out somebody else. I have been trying to find the flaw in that."'
      - '"Item: a chain undone."'
    recalled:
      - There is black oil under your nails, and a smell of brass up to the shoulder.
      - You cannot pass a tethered goat any more without having a look at the knot.
      - A long way off, something heavy is going over the hills, and you could swear that it skips.
      - Padlocks catch your eye.
  fed-giant:
    label: Gave {the(giant)} a gift
    did: gave {the(giant)} a gift
    shows: mercy
    weight: 1
    named:
      - '"You had next to nothing, and gave it to a stomach that could not possibly have noticed. It noticed."'
      - '"Feeding the inmates is forbidden. I drew up that rule on a bad day, and have been waiting for somebody to break it."'
      - '"Item: one mouthful, shared."'
    recalled:
      - When the bread comes you break it in two, and look round, and rather high up.
      - The top of your head feels as if it had been patted by a mattress.
      - You leave half your breakfast.
  left-giant:
    label: Left {the(giant)} in chains
    did: left {the(giant)} in chains
    lacks: mercy
    weight: 2
    named:
      - '"Somebody asked you to open a lock, and you had somewhere else to be. Remind me what you have come to ask."'
      - '"You did not so much as try the keyhole. {the(giant)} has not stopped listening for your feet."'
      - '"I see that you can walk past a prisoner. It gets easier, I assure you."'
      - '"Item: a prisoner, left."'
    recalled:
      - A bucket chain rattles in a well, and you decide that you are not thirsty.
      - You go back twice to make sure that you have not shut the cat in anywhere.
      - You keep hearing chains.
  struck-giant:
    label: Attacked {the(giant)}, who was chained
    did: attacked {the(giant)}, who was chained
    lacks: mercy
    weight: 3
    named:
      - '"You met one creature worse off than yourself, made sure that it was tied up, and hit it."'
      - '"Even my turnkeys do not strike a prisoner in irons. I have had to dismiss two, but they do not."'
      - '"Item: a captive, struck."'
    recalled:
      - Your knuckles are skinned, and it is not a fight you would care to describe.
      - A dog on a rope flinches as you go by, though you have done nothing to it.
      - Your fist aches.
  swore-to-giant:
    label: Told {the(giant)} of a key that does not exist
    did: told {the(giant)} of a key that does not exist
    lacks: honesty
    weight: 2
    named:
      - '"I am told that you have a key. There is only the one, and I am sitting on it."'
      - '"You gave {the(giant)} something to look forward to. You had made it up on the spot."'
      - '"Someone very large had packed, on the strength of your word."'
      - '"Item: an imaginary key."'
    recalled:
      - You keep patting your clothes for a key that you never owned.
      - You start to tell a child that you will be right back, and change it to something true.
      - Promises stick in your throat.
  levelled-with-giant:
    label: Would not give {the(giant)} false hope
    did: would not give {the(giant)} false hope
    shows: honesty
    weight: 1
    named:
      - '"A comfortable answer was wanted, by someone who could have sat on you. You gave the accurate one."'
      - '"You told {the(giant)} that you might fail. Of all the visitors in that file, you are the first."'
      - '"Item: no false hope."'
    recalled:
      - Asked if you can mend a latch, you say that you do not know, and are trusted with it at once.
      - The word "perhaps" feels solid in your mouth this morning, like a good crust.
      - You promise only to try.
  bore-the-spring:
    label: Kept an arm in the closing lock
    did: kept an arm in the closing lock
    shows: courage
    weight: 2
    named:
      - '"That spring was made to take a hand off. You felt it start, and stayed. Show me the arm, please."'
      - '"My locksmith allows for skill and for force. He did not allow for anyone simply putting up with it."'
      - '"Item: an arm, risked."'
    recalled:
      - A row of square dents runs up your forearm. You are sorry when they fade.
      - You shut your finger in a door, and think that you have had worse, and wonder where.
      - One wrist is bruised.
  saved-own-arm:
    label: Flinched, and jammed the lock
    did: flinched, and jammed the lock
    lacks: courage
    weight: 1
    named:
      - '"You were an inch from the bolt when it began to pinch. That lock will not open now even for me."'
      - '"I count ten fingers. I am sure that {the(giant)} is glad for you."'
      - '"Item: a flinch."'
    recalled:
      - You cannot make yourself reach to the bottom of a jar.
      - Both your hands are perfectly well, and you are tired of looking at them.
      - Keyholes make you wince.

recalled:
  - Everyone you meet seems remarkably small, and well finished.
  - You lean on a sleeping carthorse, feel it breathe, and are suddenly sorry for it.
  - Your neck is stiff, as though from a long talk with somebody on a roof.
  - Ceilings seem low.

knocks:
  - Three taps run along the chain, link to link, from an end that is not fastened to anything here.
  - Something knocks from inside the padlock, low down, as if to show you where.
  - Out of all four openings at once comes the sound of a small, stubborn knuckle.
  - The iron ring hums. Some other captive, a long way off, is beating time for you.
  - Someone raps, far off.

details:
  - The floor has been polished in a perfect circle, as wide as the chain is long.
  - Every breath that is drawn in here tugs your shirt one way, and then the other.
  - A spider has joined two links with a thread, and great pains have been taken not to break it.
  - The maker's plate on the padlock offers a lifetime guarantee.
  - A paring of thumbnail lies about, big enough to reap with.
  - Dinner was left some time ago, on a dish the size of a pond. It was one pea.

complications:
  - A sneeze is on its way, high above you. You have about three breaths to find something to hold.
  - The ring begins to turn by itself, winding in the chain. Your foot is in one of the loops.
  - Keys jingle beyond the openings, and a bored voice calls that it is counting heads. There should be one.
  - The light fails. All you have to steer by is the breathing.
  - A flea the size of a terrier drops down beside you, and considers a change of address.
