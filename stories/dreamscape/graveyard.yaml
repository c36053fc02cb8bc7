# Questions, knocks, details and complications may be heard before the hero has looked, so they suit the disguise too.
questions:
  - ask: What smell takes you straight back to childhood?
    lead: The air shifts, and for one breath it brings you something from long ago.
    answers: [Toast just beginning to burn, Wet dog and woodsmoke, The inside of a sewing box]
  - ask: What has somebody put down here and forgotten?
    lead: Somebody has put a thing down for a moment, and not come back for it.
    answers: [Half a cheese in a spotted cloth, A pair of spectacles, "Some knitting, with three sleeves"]
  - ask: What can be heard from a very long way off?
    lead: A sound reaches you from miles away, perfectly small and clear.
    answers: [Someone calling a cat in, A fiddler stuck on one bar, Plates being stacked after a party]
  - ask: What small creature is out late, and what is it doing?
    lead: Down by your foot, someone else is having a busy night.
    answers: [A beetle rolling a pearl uphill, A mouse moving house, Two snails in a dead heat]
  - ask: What does the one cloud look like?
    lead: A thin cloud slides by under the moon, and takes a shape.
    answers: [A goose in a temper, Your old teacher's nose, A key with no teeth]
  - ask: What is caught in a bush?
    lead: The thorns have been keeping something.
    answers: [A kite with a face on it, A yard of yellow ribbon, A page of somebody's sums]
  - ask: What tune gets stuck in a person's head?
    lead: You find that you are humming, and after a moment you place it.
    answers: [A skipping rhyme about a bishop, The song for counting sheep, Something rude that sailors sing]
  - ask: What would be perfect to eat out of doors?
    lead: It would be a fine place for a picnic, and you know just what you would bring.
    answers: [Cold pie and a pickled egg, Cherries out of a hat, Hot chestnuts in a sock]

parts:
  mourner:
    - who: A very tall lady in a black veil, with lilies
      shape: veiled
      manner: Hushed, grateful, always on the edge of tears.
      want: To have this guest come and see the arrangements.
      lines: [You are looking so natural., I chose the flowers myself. I had to guess., It is only a little farther.]
    - who: A veiled lady who has been to every funeral there is
      shape: veiled
      manner: A connoisseur. Whispers, and sighs with satisfaction.
      want: To walk the guest to the best place, at the very front.
      lines: [Such a lovely night for it., "A small turnout, but select.", "Take my arm, dear. Everybody does."]
    - who: A huge, gentle sexton with a spade
      shape: sexton
      manner: Slow and shy, with a craftsman's pride.
      want: To show somebody the best job that he ever did.
      lines:
        [
          Lovely soil. Cuts like cake.,
          I have never had a complaint.,
          "Would you say that you sleep on your back, as a rule?",
        ]
    - who: A sexton in a tall hat, at the end of a long day
      shape: sexton
      manner: Kindly and hoarse. Calls everyone "my old friend".
      want: To have his work looked over, so that he can go home.
      lines:
        [
          It will not take a minute of your time.,
          I went round the roots specially.,
          "After you, my old friend. Always after you.",
        ]
  mourner-insists:
    - who: "{the(mourner)}, who has been told no"
      manner: Just as kind as before, and walking faster.
      want: To bring the guest along, carried if need be.
      lines: [You will be sorry if you miss it., Running is quite usual., I have all night. I have all of them.]
    - who: "{the(mourner)}, in pursuit"
      manner: A nurse with a spoonful of medicine. Never out of breath.
      want: To get one arm round those poor shoulders.
      lines: ["Now, we are being silly.", One look and it is over., Come here and be comforted.]
  mourner-angry:
    - who: "{the(mourner)}, under attack"
      manner: Dry-eyed, level and businesslike.
      want: To kill the guest, with decorum.
      lines: [I had hoped to do this in the proper order., "Hold still, or it will have to be a closed lid."]
    - who: "{the(mourner)}, deeply offended"
      manner: Icy. Leaves a gap after every word.
      want: To put an end to this disturbance, and to whoever made it.
      lines: [In front of everybody., I shall not be crying at this one.]
  rustling:
    - who: Whatever that noise is
      manner: No words. Breathe through your teeth, and stop whenever anyone listens.
      want: To be a little nearer.
      lines: ["(A long sniff.)", "(Fingernails, drawn slowly along the table.)"]
    - who: Something in the bushes
      manner: Very quiet, and bad at imitations.
      want: To be taken for the wind.
      lines: ["Whoo. Whoosh.", "(A stomach, rumbling.)", "Tweet."]
  ghoul-beaten:
    - who: A grey ghoul, flat on its back
      shape: ghoul
      manner: A wheedling whisper, through too many teeth.
      want: Not to be hit again.
      lines: [Thought you were dead. Honest mistake., Only wanted a finger., So hungry. Always so hungry.]
    - who: A ghoul that has lost a fight with its dinner
      shape: ghoul
      manner: Faint, and full of grievance.
      want: To be left to lie here.
      lines: [They are supposed to keep still., Too fresh anyway., Come back when you are ripe.]
    - who: A scarecrow with its stuffing out
      shape: scarecrow
      manner: A dry rustle, a few words at a time.
      want: To be left in one piece.
      lines: [Crows stopped coming., Had to scare somebody., "No fire. Please, no fire."]
    - who: A broken scarecrow
      shape: scarecrow
      manner: Creaky and bewildered, like an old sentry.
      want: To know whether it may stop now.
      lines: [Keep them off. That was all they said., Are you not a bird?, Forty years with my arms out.]

deeds:
  bore-own-grave:
    label: Looked into their own grave, and stood firm
    did: looked into their own grave, and stood firm
    shows: courage
    weight: 2
    named:
      - '"You were shown your own grave, and you declined it. I have known generals who simply climbed in."'
      - '"There is a hole on my books, dug to your measure and still empty. I gather that you stared it down."'
      - '"You read your name where nobody likes to read it, and your knees held. I was watching the knees."'
      - '"You faced your grave."'
    recalled:
      - Some men are digging a ditch beside the road. You look all the way to the bottom of it, and wish them good morning.
      - You keep finding two fingers on your wrist. The beat is there every time, and every time it is good news.
      - Being alive feels deliberate today.
  ran-from-funeral:
    label: Ran from {the(mourner)}
    did: ran from {the(mourner)}
    lacks: courage
    weight: 1
    named:
      - '"You were asked, very civilly, to come and look at something. I have your speed here, in yards."'
      - '"{the(mourner)} went to a great deal of trouble on your account, and saw mostly the back of you."'
      - '"You bolted from a funeral."'
    recalled:
      - A bell is tolling somewhere in the town. You go round by three side streets, so as not to learn who it is for.
      - Your calves ache as though you had run a mile, and you have a sense of an appointment that has only been put off.
      - You avoid anyone in black.
  tended-stranger:
    label: Tidied a stranger's grave
    did: tidied a stranger's grave
    shows: mercy
    weight: 1
    named:
      - '"You did some weeding for a person who was in no position to thank you. They have asked me to."'
      - '"One grave, neglected since before my time, put in order. It was not yours and nobody was looking, which is just when I look."'
      - '"You knelt down for a dead stranger, with gold in reach, and got up with nothing but dirty hands."'
      - '"You tended a grave."'
    recalled:
      - There is black earth under your nails. You cannot account for it, but it looks like honest dirt.
      - A dandelion has got into a crack of the wall, and you catch yourself clearing the grit from round it.
      - Your hands smell of weeds.
  took-ferry-fare:
    label: Stole the coins from a grave
    did: stole the coins from a grave
    lacks: honesty
    weight: 2
    named:
      - '"Two gold pieces, the property of the deceased. They were for the ferry. He is still on the bank."'
      - '"I have a complaint of theft from someone who has not spoken since the old king died. You may imagine how strongly she feels."'
      - '"It is said that they cannot take it with them. You seem to have wished to make certain."'
      - '"You robbed the dead."'
    recalled:
      - Two round green stains have come up on your palm, and no soap will shift them.
      - Something clinks when you stand. You turn out every seam, and find two cold, flat pebbles.
      - You feel two coins short.
  owned-epitaph:
    label: Admitted that their epitaph was true
    did: admitted that their epitaph was true
    shows: honesty
    weight: 2
    named:
      - '"You saw the worst of yourself set up in capitals, and said that it was accurate. I get very few corrections of that kind."'
      - '"I have a confession here, made to a hole in the ground. It is perfectly valid."'
      - '"You owned your epitaph."'
    recalled:
      - Someone asks what you were locked up for, and you tell them, in one sentence, without the weather.
      - You spend the morning thinking what else might be carved over you one day, and there is still time for most of it.
      - The truth comes easier today.
  defaced-epitaph:
    label: Scratched out their own epitaph
    did: scratched out their own epitaph
    lacks: honesty
    weight: 2
    named:
      - '"You altered an inscription. Did you suppose that it was the only copy?"'
      - '"Your memorial has been tampered with, by the one person who had an interest. It was correct as it stood."'
      - '"You falsified your epitaph."'
    recalled:
      - One of your thumbnails is worn to the quick, and stings whenever you begin to explain yourself.
      - Asked for your name, you very nearly give a different one.
      - There is grit on you.
  gloated-over-graves:
    label: Gloated over beaten foes
    did: gloated over beaten foes
    lacks: mercy
    weight: 2
    named:
      - '"You had beaten them once already. I cannot find that the second time was necessary."'
      - '"There is a speech here, delivered to persons who could not leave. I took it down, and did not enjoy it."'
      - '"You mocked the fallen."'
    recalled:
      - You start on the story of your best victory, and halfway through you hear how it sounds.
      - Your throat is sore, as it is after an argument, and you cannot remember the other side saying anything.
      - Old victories taste of earth.

recalled:
  - You pass a pretty piece of ground, all humps and flowers, and lower your voice until it is behind you.
  - All morning you step over things, cracks and shadows and doormats, in case there is somebody underneath.
  - The knees of your clothes are damp with dew, though you have not knelt on any grass.
  - Quiet places make you thoughtful.

knocks:
  - Three soft knocks come from somewhere nearby, like a neighbour wanting to know if you are all right.
  - A warm gust arrives from nowhere, and puts a hand in the small of your back.
  - A night bird tries over a few notes, and they are the ones that somebody used to tap on your wall.
  - Just for a moment you have two shadows, and the second one is bracing the first.
  - Someone, somewhere, is knocking.

details:
  - The dew has come down so evenly that yours are the only marks in it.
  - A white moth settles on your sleeve, opens and shuts like a small book, and goes on.
  - The moon is so bright that you can see the lines on your palm.
  - A spider has run one thread right across the way, and is sitting back to see how it does.
  - The ground still holds the warmth of the day, in patches.
  - Every bush is trimmed with tiny snails, all facing the same way.

complications:
  - Your foot goes into a rabbit hole up to the knee, and does not want to come out.
  - A cloud is making for the moon. Whatever you want to see, you have about a minute.
  - Midges have found you, and are sending for their relations. They seem not to like the open ground.
  - Something that you were holding slips, and rolls in under the thickest of the bushes.
  - A great yawn takes hold of you. If you do not keep moving, you will be asleep where you stand.
