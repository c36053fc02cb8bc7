questions:
  - ask: What smell would take you straight back to being seven?
    lead: A smell comes and goes, very faint after so long.
    answers: [Burnt toast and wet wool, Apples kept in straw, Lamp oil and peppermint]
  - ask: What rule might a grown-up paint on a board, after one bad afternoon?
    lead: An old rule is still posted up, and you were the reason for it.
    answers: [No frogs indoors, The roof is not a short cut, Ask before you borrow the goat]
  - ask: What does a child scratch on a post when nobody is looking?
    lead: Low down, something has been scratched with a nail.
    answers: [A dragon with too many legs, Two sets of initials and one crossed out, A count of days until the fair]
  - ask: What toy gets left out of doors and never fetched in?
    lead: Something lies where it was dropped at suppertime.
    answers: [A wooden sword mended twice, A rag rabbit with one ear, A kite that never flew]
  - ask: What small creature moves in when people move out?
    lead: The place has a new tenant, who looks at you as if you should have knocked.
    answers: [A very fat dormouse, A hedgehog with a cough, A one-legged gull]
  - ask: What job does everyone keep meaning to get round to?
    lead: One job has still not been done.
    answers: [The hinge that screams, A fence painted exactly halfway, The bucket with the slow leak]
  - ask: What sound means that it is time to come in and eat?
    lead: For a moment you could swear that you hear the old signal for supper.
    answers: [A ladle on a pan lid, Two fingers and a whistle, Your whole name with the middle part in]
  - ask: What piece of clothing would you be ashamed to have once loved?
    lead: On a nail hangs something that you wore until it was taken from you.
    answers: [A hat with ear flaps, A cloak made from a flour sack, One enormous yellow mitten]

parts:
  friend:
    - who: "{the(friend)}, an old friend, stuck fast"
      manner: Mortified to be a bother. Understates everything.
      want: To be got out, without having to ask.
      lines:
        [
          "It is only on the one side. And the other.",
          "Do finish what you were doing.",
          "You have got taller, or I have got lower.",
        ]
    - who: "{the(friend)}, an old friend, going nowhere"
      manner: A host whose guest is years late. Carries on as if nothing were amiss.
      want: To make {hero()} feel at home.
      lines: ["Sit anywhere. I would get up.", "There was a cake.", "Is your old hiding place still there, I wonder?"]
    - who: "{the(friend)}, an old friend, held tight"
      manner: Has had nobody to talk to, and it all comes out at once.
      want: To hear everything, and to have an itch seen to.
      lines: ["Where did you go? What did they wear? Was there soup?", "Left a bit. Left. Oh, never mind."]
    - who: "{the(friend)}, under a blue hood"
      shape: hooded
      manner: Quiet and steady, like someone sitting up with the sick.
      want: To keep the lantern lit until {hero()} is safe.
      lines: ["I kept a light in.", "Take your time. I have found that there is plenty."]
    - who: "{the(friend)}, all curls and gold hoops"
      shape: woman
      manner: Finds her own plight very funny.
      want: To get out before anybody else sees.
      lines: ["Go on, laugh. I did, the first year.", "If you tell this story, I was standing gracefully."]
    - who: "{the(friend)}, broad and bearded"
      shape: man
      manner: Hearty, and full of useless technical advice.
      want: To supervise his own rescue.
      lines: ["What you want there is leverage.", "I nearly had it myself, last spring."]
    - who: "{the(friend)}, in her shawl and spectacles"
      shape: old-woman
      manner: Far more worried about {hero()} than about herself.
      want: To know who has been doing their washing.
      lines: ["Never mind me. Where are your shoes?", "Come into the light. Oh dear. Go back a bit."]
    - who: "{the(friend)}, white-bearded, in a red scarf"
      shape: old-man
      manner: Slow and interested. Everything reminds him of something.
      want: To reach the end of a story that he began years ago.
      lines: ["As I was saying.", "I knew a man this happened to. No, it was a gate."]
    - who: "{the(friend)}, freckled, with ginger plaits"
      shape: girl
      manner: Bossy, and a stickler for the rules of games.
      want: To have it agreed that she won.
      lines: ["You were meant to count to a hundred and then LOOK.", "I am not stuck. I am staying."]
    - who: "{the(friend)}, a small boy with a gap in his grin"
      shape: boy
      manner: Being very brave, with a wobble in it.
      want: To be out before he gets into trouble.
      lines: ["I didn't cry. You can ask anyone.", "Why have you gone all old?"]
    - who: "{the(friend)}, in mail and a kettle hat"
      shape: soldier
      manner: Gives everything as a report.
      want: To be properly relieved of his post.
      lines: ["Position held. No choice in the matter.", "Permission to have my nose scratched."]
    - who: "{the(friend)}, round and beaming, in a green stole"
      shape: priest
      manner: Determined to see the blessing in it.
      want: A small miracle, if one is going.
      lines: ["I did ask for more time to reflect.", "I prayed for help, and it is you. Well, well. No, I am pleased."]
    - who: "{the(friend)}, in coronet and pearls"
      shape: noble
      manner: Gracious, as though this were a garden party.
      want: To be released with her dignity whole.
      lines: ["How good of you to come. Was it far?", "You may pull. We shall not refer to it afterwards."]
    - who: "{the(friend)}, a big shaggy dog, who can talk"
      shape: dog
      manner: Overjoyed. Bears no grudge whatever.
      want: To get near enough to lick {hero()}.
      lines: ["You said stay! I stayed!", "It's you! It's you. Wait. It's you!"]
    - who: "{the(friend)}, a chestnut horse, who can talk"
      shape: horse
      manner: Long-faced and patient, with sighs through the nose.
      want: A gallop, or failing that an apple.
      lines: ["I can sleep standing up, which has been a mercy.", "You used to have something in that pocket."]
    - who: "{the(friend)}, a plump tabby, who can talk"
      shape: cat
      manner: Will not admit to being stuck, or to being glad.
      want: To be let out, and then perhaps in.
      lines: ["Oh. Had you gone somewhere?", "I chose this spot. You may move me, if it amuses you."]
  friend-freed:
    - who: "{the(friend)}, free at last"
      manner: Giddy, and full of pins and needles.
      want: To see {hero()} off toward {place(forest)}.
      lines: ["So that is what is behind me!", "Ow. Ow. Oh, that's lovely. Ow."]
    - who: "{the(friend)}, loose again"
      manner: Gruff, so as not to weep.
      want: To get {hero()} started for {place(forest)} before anyone says anything soft.
      lines: ["You took your time.", "It is dust. There is a lot of dust here."]
    - who: "{the(friend)}, out and about"
      manner: Fusses like someone at a coach door.
      want: To be sure that {hero()} knows the way to {place(forest)}.
      lines: ["Say it back to me.", "Have you been? It is a long way.", "No, I am stopping here. Somebody should."]
    - who: "{the(friend)}, rescued"
      manner: Quietly, enormously proud.
      want: To say one true thing, and send {hero()} on to {place(forest)}.
      lines: ["I always said you would come to something.", "Whatever they have you in for, I know what you are like."]

deeds:
  freed-friend:
    label: Set {the(friend)} free
    did: set {the(friend)} free
    shows: mercy
    weight: 2
    named:
      - '"You had an escape to be getting on with, and you stopped to get {the(friend)} loose. I had that one filed as permanent."'
      - '"I have here a release, in the name of {the(friend)}. It is not my signature. I have let it stand."'
      - '"It seems that you let somebody out tonight. I take a professional interest, and it was nicely done."'
      - '"I had a vacancy reported this evening, where {the(friend)} used to be. Your thumbprints were all round it."'
      - '"You went home, and found someone stuck there, and did not say that you would come back with tools."'
      - '"A statement from {the(friend)}, who is walking about. It is mostly your name."'
      - '"You freed a friend."'
    recalled:
      - You beg a scrap of paper, write the name of {the(friend)} at the top, and this time get as far as the second line.
      - A moth is caught in a web by the window. You are some minutes about it, and it leaves with all its legs.
      - The words of a song that {the(friend)} liked come back to you entire, even the third verse.
      - You think of {the(friend)}.
  shared-the-weight:
    label: Took on what held {the(friend)}
    did: took on the thing that held {the(friend)}
    shows: courage
    weight: 2
    named:
      - '"When pulling failed, you offered yourself instead. You had not asked whether it would give you back."'
      - '"Some years of another party''s waiting have been moved to your account, at your own request. That is seldom asked for."'
      - '"You bore another''s load."'
    recalled:
      - One arm is stiff all morning, as if somebody had slept on it, and you find that you are in no hurry for it to wear off.
      - Someone goes by with a load too big for them, and you have started forward before you notice.
      - You ache, and don't mind.
  left-friend:
    label: Left {the(friend)} stuck
    did: left {the(friend)} stuck
    lacks: mercy
    weight: 2
    named:
      - '"{the(friend)} is where you last looked, and has asked me to say that it is no trouble. I said I would pass that on."'
      - '"You met someone who could not leave, and you left. Now you come to me on the subject of confinement."'
      - '"There is a note of a friend, held fast, and then a note of your footsteps. I looked for a page between them."'
      - '"You left a friend."'
    recalled:
      - All morning you have the feeling of having left something on the fire, in a house a long way off.
      - Somebody calls out cheerfully in the distance, not to you, and you cannot finish your bread.
      - Someone is still waiting.
  struck-friend:
    label: Turned on {the(friend)}
    did: turned on {the(friend)}
    lacks: mercy
    weight: 3
    named:
      - '"One creature in all that country was simply glad to see you. I need not read out what you did."'
      - '"You raised your hand to {the(friend)}, who has declined to complain. I have entered it myself."'
      - '"You struck a friend."'
    recalled:
      - You try to call up the face of {the(friend)}, and can only get it looking puzzled.
      - Your right hand feels like something borrowed, and you keep it under your arm.
      - Your knuckles ache.
  owned-forgetting:
    label: Owned to forgetting {the(friend)}
    did: owned to forgetting {the(friend)}
    shows: honesty
    weight: 2
    named:
      - '"Asked whether you had remembered, you said no. The other answer was free, and nobody could have checked it but me."'
      - '"You told {the(friend)} something unwelcome, merely because it was so. I read that entry when I am low."'
      - '"A confession of neglect, made to the party neglected. They are usually made to me, and later."'
      - '"It would have cost you one nod to be thought faithful. You shook your head."'
      - '"You owned that whole years had gone by without a thought. I know; I have them here. But I did not expect you to say so."'
      - '"You admitted forgetting."'
    recalled:
      - Asked how you slept, you start to say "Well," and then give the true answer, at some length.
      - You count up the years since you were last home, and for once do not round them down.
      - You make no excuses today.
  kind-lie:
    label: Told {the(friend)} a kind lie
    did: told {the(friend)} a kind lie
    lacks: honesty
    weight: 1
    named:
      - '"You gave {the(friend)} to understand that you never forgot. I keep a record of your thoughts, and I have been through it twice."'
      - '"One falsehood, well meant and well received. I am afraid that they all go in the same drawer."'
      - '"You were asked a small question by somebody who would believe anything you said. You made use of that."'
      - '"One kind lie."'
    recalled:
      - You think of {the(friend)} on purpose before breakfast, and again after, like someone paying off a debt.
      - Somebody thanks you for a thing that you did not do, and your ears burn until noon.
      - A fib nags at you.

recalled:
  - A burr is stuck to your cuff, of a kind that only grew at home.
  - You catch yourself stepping over a loose board that is in another building, many years away.
  - At a bend in the road you are sure, for a moment, that the next roof will be the one you grew up under.
  - You feel homesick.

knocks:
  - From somewhere inside the old place come two knocks and a scrape. It was the signal for "I am on your side", and you never taught it to anyone.
  - Dust jumps from a beam, three times, as if a neighbour were thumping to ask whether you need anything.
  - Some unseen shoulder is put to the air beside you, and takes a little of the strain.
  - A tapping starts up underfoot, patient and friendly, and your breath falls in with it.
  - A neighbour knocks.

details:
  - Your height is notched on a post, year by year. The notches have gone on without you, and the top one is right.
  - A cup stands where you left it, with a small tree growing out of it.
  - The paths are still worn, but only the ones that you used.
  - Wherever you are not looking, there is a faint noise of plates being laid.
  - A coat hangs on a peg, and has kept the shape of somebody shrugging.
  - Moss has filled in an old footprint, very small, with the toes turned in.

complications:
  - A beam overhead lets out a long creak, and sifts dust on {the(friend)}. There is a pole lying near that might prop it.
  - You have been standing still too long, and a tendril has tied your ankle in a bow.
  - A magpie drops on something bright, a yard ahead of your hand, and retires with it to a ledge.
  - "{the(friend)} has begun to call you by the wrong name, and looks frightened. Some shared memory might put it right."
  - The far end of the place is fading like breath off a pane. It comes back wherever you describe it aloud.
