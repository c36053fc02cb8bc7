questions:
  - ask: What is the dullest title that a book could have?
    lead: The nearest spine has its title in gold.
    answers: ["Drains I Have Known, Volume Six", A Defence of the Turnip, Further Remarks on My Earlier Remarks]
  - ask: What has been used to mark somebody's place?
    lead: Something is sticking out of a book, where a reader left off.
    answers: [A rasher of bacon, An unopened love letter, A smaller book]
  - ask: What odd thing is forbidden here?
    lead: A small enamel sign has been screwed up where you cannot miss it.
    answers: [No guessing the ending, Geese must be carried, Do not feed the index]
  - ask: What has a stranger scribbled down?
    lead: A loose page settles on your foot, with a note in the margin.
    answers: [I was there and it was not like this, Buy candles, Whoever reads this owes me a shilling]
  - ask: What picture frightened you as a child?
    lead: A book has fallen open at a picture that you have not seen since you were small.
    answers: [A wolf in a nightcap, The moon with teeth, A boy who would not wash turning into a hedge]

parts:
  ghost:
    - who: A ghost in spectacles, reading to itself
      shape: ghost
      manner: A mutter. Never look up, and answer nobody.
      want: To get to the end of the chapter.
      lines: ["Hm. Hm. No, she would never.", Who is Gerald? Have we had a Gerald?, Just one more page.]
    - who: A pale scholar, long dead and still studying
      shape: ghost
      manner: An anxious whisper, running a finger along the line.
      want: To learn all of this by heart.
      lines: ["Whereas. Whereas. Notwithstanding.", See note nine. There is no note nine., I knew this yesterday.]
    - who: A shadow with a book, and no owner
      shape: shadow
      manner: Barely a breath. Mime the turning of each page.
      want: To read in peace.
      lines: [Shh., "(A long, satisfied sigh.)", He always turned over before I had finished.]
    - who: A shadow, reading under its breath
      shape: shadow
      manner: Flat and soft, saying the last word of everything twice.
      want: To stay in the light of the page.
      lines: [It was a dark night. Night., "Oh, that is good. Good.", Nearly at the end. End.]
  ghost-disturbed:
    - who: "{the(ghost)}, interrupted"
      manner: The angrier you get, the more quietly you speak.
      want: Silence, for good.
      lines: [Three hundred years I had been on that sentence., Hush., You will be so much quieter with nothing in you.]
    - who: "{the(ghost)}, looking up at last"
      manner: Cold and curious, like someone opening a new book.
      want: To find out what is in this person, and keep it.
      lines: [And who are you supposed to be?, "Are you sure? It does not say so here.", What a thin plot.]

deeds:
  opened-the-eye:
    label: Opened the grey book
    did: opened the grey book
    shows: courage
    weight: 1
    named:
      - '"You found a book with my name on it, looking at you, and you opened it. Most people put something heavy on top."'
      - '"You came in by the grey book, with no notion of what was on the next page. I like a reader who does not skip."'
      - '"One volume, opened, against all advice and the evidence of your own fingers."'
      - '"That book has sat on a shelf being frightening for a very long time. You treated it as a book."'
      - '"I felt the covers part, and looked up, and there you were, not running."'
      - '"You could have taken the trapdoor. It is what the trapdoor is for, and it is much the more worn."'
      - '"You opened my book."'
    recalled:
      - There is a letter that you have been afraid to open for a year. You think that you will do it today.
      - You have a paper cut on your thumb, very fine and very cold, and you show it to everybody.
      - Shut things tempt you now.
  left-the-eye-shut:
    label: Found the grey book, and dared not open it
    did: found the grey book, and dared not open it
    lacks: courage
    weight: 2
    named:
      - '"You had the way to me in your hands, and you left by a hole in the floor. I had got as far as clearing my throat."'
      - '"One volume, located with great labour, and returned unread. It was not going to bite. Not much."'
      - '"You shirked my book."'
    recalled:
      - A grey ledger is lying on a table as you pass, and you have turned it face down before you know it.
      - All day you have the itch of a story that you walked out of just before the end.
      - You wonder what it said.
  signed-register:
    label: Signed the record of their crime
    did: signed the record of their crime
    shows: honesty
    weight: 2
    named:
      - '"This is your signature, I think, under the charge. Nobody was holding your arm. Do you know how rarely I can say that?"'
      - '"You checked my register and passed it as correct, though it was not flattering. One likes to have one''s work read."'
      - '"You signed the register."'
    recalled:
      - There is ink on your middle finger, and you feel as people do who have paid a bill.
      - Given a paper to put your mark on, you read it through, and point out an error in your own favour.
      - Your name sits easier.
  tore-register:
    label: Tore their page from the register
    did: tore their page from the register
    lacks: honesty
    weight: 2
    named:
      - '"My register goes from page ninety to page ninety-three. I am curious to hear how you think that helped."'
      - '"You destroyed a record. I wrote it out again from memory, and in doing so remembered some more."'
      - '"You tore my register."'
    recalled:
      - You pick a shred of paper from between your teeth. It has half of your name on it.
      - Somewhere a woman is ripping up rags, and at each rip you look to see who has noticed.
      - Everything tastes of paper.
  returned-last-page:
    label: Gave {the(ghost)} the last page
    did: gave {the(ghost)} the last page
    shows: mercy
    weight: 1
    named:
      - '"A reader of mine has been short of one page since my predecessor''s day. You went near enough to freeze, and gave it back."'
      - '"Thanks to you, {the(ghost)} will find out how it ends. I had been meaning to see to that since I was appointed."'
      - '"You restored an ending."'
    recalled:
      - An old man is telling a story that everyone has heard, and you make them let him finish.
      - From nowhere in particular comes the sound of a book being closed, slowly, by someone content.
      - You feel quietly thanked.
  spoiled-last-page:
    label: Ruined the last page for {the(ghost)}
    did: ruined the last page for {the(ghost)}
    lacks: mercy
    weight: 1
    named:
      - '"{the(ghost)} had one thing left to look forward to. I understand that you wore it."'
      - '"Your feet were cold. So is that poor reader, all over, and has now begun again from chapter one."'
      - '"You stole an ending."'
    recalled:
      - Two words are printed backward on the sole of your foot. With some trouble you make out THE END.
      - A ballad singer is moved along just before the last verse, and it bothers you until nightfall.
      - Your footsteps rustle.

recalled:
  - You speak in a whisper until nearly noon, and people lean in as though you knew something.
  - When you shake out your shirt, a silverfish drops from it, and a comma.
  - You cannot pass a ring set in a floor without wanting to lift it.
  - You smell of old books.

knocks:
  - Something raps on the underside of the trapdoor, softly, so as not to get you into trouble.
  - A book edges out by itself and nudges your arm. It is called You Can Do It, by A Neighbour.
  - A slip of paper flutters down, with "Still here" on it in a hand that you almost know.
  - Behind the books, a knuckle goes along the wall until it is level with you, and taps twice.
  - A muffled, friendly knock.

details:
  - The books nearest to you are breathing, very slightly, in and out.
  - A bookworm has come to the end of a long history, and is looking out of the back cover.
  - Somebody has arranged one whole row by how sad they are.
  - The dust lies so thick that it has a grain, like fur.
  - Far away a page turns, and a long time afterward, the echo does.
  - A pair of spectacles has been left on a book for so long that they have sunk in.

complications:
  - You are going to hiccup. You have perhaps five seconds to do something about it.
  - The board under your foot has begun a creak, and will finish it when you lift your weight.
  - A huge dictionary is sliding off the top of its pile, just within a dive of you.
  - The light is sinking, and the titles are going out one by one, from the far end.
  - A loose page has wrapped itself round your face, and wants very badly to be read aloud.
