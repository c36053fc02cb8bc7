# Cue cards, deeds and ideas, for every site.

parts:
  dilly:
    - who: "{the(dilly)}, the tower's scullery maid"
      manner: Quick and bossy. Keeps her hands out of sight.
      want: To get these people down the hill.
      lines: ["You can have breakfast after.", "I know all the short cuts.", "It's nobody's fault, I expect."]
  baker:
    - who: "{the(baker)}, just woken"
      manner: Brisk, and patting a baby.
      want: To know who is going to do something.
      lines: ["That was my first lie-in since March.", "Hold him. No, the other way up.", "Where are my chairs?"]
  miller:
    - who: "{the(miller)}, just woken"
      manner: Shouts, in the friendliest way.
      want: To explain some machinery.
      lines: ["NO NEED TO WHISPER.", "IS IT ALWAYS THIS QUIET OUT?", "IT'S ALL DONE WITH COGS."]
  ringer:
    - who: "{the(ringer)}, who has been up all night"
      manner: Hoarse, with long blinks.
      want: To be told whether he may stop.
      lines: ["I'm not tired.", "Was that me, or the bell?", "I could keep watch for you. I think I could."]
  mayor:
    - who: "{the(mayor)}, asleep in the chair"
      manner: Eyes shut, one finger raised, never at a loss.
      want: To get through the agenda.
      lines: ["Through the chair, please.", "There is no flood on the order paper.", "I am merely resting my eyes."]
  gran:
    - who: Gran, of number nine
      manner: Eighty, and unimpressed, awake or asleep.
      want: To go home.
      lines: ["Call this a flood?", "Mind my chair.", "That child's not eating. What's she done?"]
  foreman:
    - who: The foreman of the reapers
      manner: Slow, from under a hat.
      want: To stay lying down.
      lines: ["Best-mown road in the county, that.", "Rain by noon. My knee says.", "Ar."]
  keeper:
    - who: "{the(keeper)}, wide awake"
      manner: Curt. Speaks more kindly to the wall than to people.
      want: To get the lake off her weir.
      lines: ["Who let it get like this?", "Hold on, my beauty. Not you.", "Less talk. More back."]

# Each hero's epilogue recalls their two weightiest. A deed is done once, so it needs only one telling.
deeds:
  paid-toll:
    label: Paid a sleeping man his toll
    did: paid a sleeping man his toll
    shows: honesty
    recalled:
      - The tollman's books come out a penny over what he can account for. He has it framed.
  took-tolls:
    label: Took the tolls
    did: made off with the tolls
    lacks: honesty
    weight: 2
    recalled:
      - The tollman is three months short, and sells his cap to make it up. You pay double at bridges, after that.
  saved-bakery:
    label: Saved the bakery
    did: saved the bakery
    shows: courage
    weight: 3
    recalled:
      - The baker's boy is given your name, in the middle. He grows up strong, and prone to hiccups.
      - There is a bun named after you, slightly burnt on one side. The baker will not hear of your paying for it.
      - The bakery stands.
  mended-wedding:
    label: Got the groom to his wedding
    did: got the groom to his wedding
    shows: mercy
    weight: 2
    recalled:
      - The bride is very happy, though she sometimes looks at the hatstand and cannot think why.
  got-married:
    label: Was married by mistake
    did: was married by mistake
    lacks: prudence
    weight: 4
    recalled:
      - Your marriage is annulled, with good feeling on both sides. You are allowed to keep the toast rack.
  saved-farm:
    label: Saved a farm from being sold for a boot
    did: saved a farm from being sold for a boot
    shows: mercy
    weight: 2
    recalled:
      - A grocer goes to law over a cabbage leaf, and loses. The farmer never knows what you did, and has a fine year.
  bought-cow:
    label: Bought an empty halter
    did: bought an empty halter
    lacks: prudence
    weight: 4
    recalled:
      - A week down the road, a cow catches up with you. It seems that the sale was binding.
  stopped-wheel:
    label: Stopped the mill wheel
    did: stopped the mill wheel
    shows: courage
    weight: 2
    recalled:
      - The miller speaks of you often, and can be heard doing so in the next parish.
      - Every night the miller drops off to the din that you saved for him, and blesses you at the top of his voice.
      - The wheel turns.
  raised-pot:
    label: Got the cauldron out of the river
    did: got the cauldron out of the river
    shows: prudence
    recalled:
      - The cauldron that you landed is planted with geraniums. They do not open until the afternoon.
  caught-boy:
    label: Saved the boy on the roof
    did: saved the boy on the roof
    shows: courage
    weight: 3
    recalled:
      - A small boy tells everyone that he could have flown, but for you. His mother cannot see you without crying.
      - The boy from the roof sends you a drawing of two birds. You are the fat one, holding on to the other's leg.
      - The boy grows up.
  kept-ringer:
    label: Kept the ringer at his post
    did: kept the ringer at his post
    lacks: mercy
    weight: 4
    recalled:
      - The old ringer never closes his hands again. He says that you were right to ask, and you cut up his dinner.
  relieved-ringer:
    label: Let the ringer sleep
    did: let the ringer sleep
    shows: mercy
    weight: 2
    recalled:
      - The ringer sleeps until Sunday. He tells people that you gave him permission, as if it had been a medal.
      - The ringer's hands heal. The first peal that he rings with them is for you, and he keeps it short, so as not to wake anybody.
      - The ringer sleeps.
  carried-motion:
    label: Carried a motion
    did: got a motion carried
    shows: honesty
    weight: 2
    recalled:
      - Your speech is in the minutes. On the strength of it you have been elected to something, and they keep writing.
      - The aldermen all say that yours was the finest speech they ever heard. No two agree on the subject.
      - The motion stands.
  out-argued:
    label: Found Standing Order 114
    did: found Standing Order 114
    shows: prudence
    weight: 2
    recalled:
      - Once a year, under Order 114, you are sent something to polish.
  swapped-mace:
    label: Swapped the mace for a cat
    did: swapped the mace for a cat
    lacks: honesty
    weight: 3
    recalled:
      - The cat that you left on the cushion is carried before the Mayor to this day.
  swore:
    label: Swore to spare the barley
    did: swore to spare the barley
    lacks: mercy
    weight: 3
    recalled:
      - You are slower to give your word than you were. You ask first who lives at the bottom of it.
  beat-watch:
    label: Knocked down the Watch
    did: knocked down the Watch
    shows: courage
    weight: 2
    recalled:
      - Three watchmen wake up black and blue, and are decorated. By their account there were thirty of you.
  spoke-for-dyer:
    label: Spoke up for the dyer
    did: spoke up for the dyer
    shows: courage
    weight: 4
    recalled:
      - Ezra Woad reads in the minutes what you said for him. He invents a blue, the best he ever made, and gives it your name.
      - A parcel comes from Ezra Woad, with a blue coat in it. Four children have each sewn on a button.
      - The dyer stays.
  unhooked-pike:
    label: Took the hooks out of the pike
    did: took the hooks out of the pike
    shows: mercy
    weight: 5
    recalled:
      - You have twenty-three old hooks in a tin. When you walk beside a river, something long keeps pace with you.
  beat-pike:
    label: Beat the pike
    did: beat the pike
    shows: courage
    weight: 2
    recalled:
      - You tell people the size of the pike, quite truthfully, and see them stop believing the rest.
  knocked:
    label: Knocked for the rent
    did: went knocking for the rent
    shows: prudence
    weight: 2
    recalled:
      - Eel Lane forgives you for the knock, in time, but asks you always to whistle.
      - Mothers in Eel Lane now get their children up by saying that you are at the door.
      - The Lane remembers your knock.
  carried-lane:
    label: Carried Eel Lane up the steps
    did: carried Eel Lane up the steps
    shows: mercy
    weight: 3
    recalled:
      - Your back aches before rain. Thirty-two people have a dim, safe memory of being carried up to bed.
  paid-rent:
    label: Paid the rent of Eel Lane
    did: paid the rent of Eel Lane
    shows: mercy
    weight: 4
    recalled:
      - The rent collector is paid in full, in pennies, and has to go and lie down. You would have liked to see it.
  judged-bull:
    label: Gave the bull first prize
    did: gave the bull first prize
    shows: mercy
    weight: 2
    recalled:
      - The bull that you judged is a changed animal. Children ride him.
      - Word comes that the bull has retired unbeaten, on your authority.
      - The bull is content.
  turned-bull:
    label: Took the bull by the horns
    did: took the bull by the horns
    shows: courage
    weight: 3
    recalled:
      - The two furrows that your heels made in the gateway are shown to visitors.
  beat-bull:
    label: Felled the bull
    did: felled the bull
    shows: courage
    weight: 2
    recalled:
      - At the next county show there is a rosette for you, in the heavy class. The bull is second.
  drew-cork:
    label: Drew the cork
    did: drew the cork
    shows: prudence
    weight: 2
    recalled:
      - You cannot open a bottle now without glancing round for reapers.
      - At every harvest supper the first cork is left for you. If you are not there, they wait almost a minute.
      - The reapers drink to you.
  reaped:
    label: Brought in the barley
    did: brought in the barley
    shows: courage
    weight: 2
    recalled:
      - You are still finding barley in your clothes at midwinter. You plant some.
  heard-dilly:
    label: Heard Dilly out
    did: heard Dilly out
    shows: mercy
    weight: 3
    recalled:
      - You once asked a frightened child a question, and waited. Of the whole day's work, it is what you think of most.
      - Children tell you things, after this. You do not know how they can tell.
      - You listened.
  shamed-dilly:
    label: Pulled off Dilly's mittens
    did: pulled off Dilly's mittens
    lacks: mercy
    weight: 4
    recalled:
      - You were right about the mittens. You wish that you had been right more slowly.
  rigged-handle:
    label: Rigged a handle
    did: rigged a handle
    shows: prudence
    weight: 2
    recalled:
      - The keeper hangs your handle over her fireplace, to frighten apprentices.
  woke-keeper:
    label: Woke the keeper
    did: woke the keeper
    shows: prudence
    weight: 4
    recalled:
      - You can sleep through anything now, except a tap.
      - The keeper sends you a bucket. There is no message, but you are told that she has never given anyone a bucket before.
      - You woke the keeper.
  pulled-pin:
    label: Knocked out the pin
    did: knocked out the pin
    shows: courage
    weight: 9
    recalled:
      - There is a song about how you went down the wall. It has you saying something fine, and not what you did say.
  named-dilly:
    label: Named Dilly
    did: gave up Dilly's name
    shows: honesty
    weight: 6
    recalled:
      - It was you who said her name. You have tried it over since in other tones of voice, and none is any better.
  took-blame:
    label: Took the blame
    did: took the blame
    shows: mercy
    weight: 8
    recalled:
      - You serve your night in the tower. It is the same cell, and you have never slept better.
      - Your sentence is served by breakfast, which comes up from the scullery with a face made of bacon.
      - You serve your night.

names: [Abel Sedge, Bet Withy, Cuddy Marsh, Dorcas Tench, Enoch Lull, Hetty Bolster, Job Tarn, Lettice Dace]

strangers:
  - who: a sleeping postman
    manner: Brisk, and posts things in whatever is open.
    want: A signature.
  - who: a sleeping schoolmistress
    manner: Takes the heroes for the back row.
    want: To know what is so funny.
  - who: a sleeping burglar
    manner: Tiptoes, and is putting it all back.
    want: Somebody to hold the ladder.
  - who: a man who has not slept for years
    manner: Wide awake, and bitter about it.
    want: To know why it missed him.

details:
  - A barber is carefully shaving a loaf.
  - A dog lies on its side in the road, chasing something, and is slowly going round in a circle.
  - Two neighbours are having their usual quarrel over the fence, taking turns to snore.
  - A woman pegs out a row of kippers, and stands back to see if it will stay fine.
  - Sparrows lie along the gutter with their feet in the air, cheeping faintly.
  - Somebody murmurs that all the milestones say the same number.

complications:
  - A sleeper takes {hero()} by the arm, and sets off for church.
  - A drain cover lifts, and a violet fountain begins to play.
  - A loaded dray comes down the hill, with the driver and both horses asleep.
  - A rag of mist drifts round the corner, at about the height of a face.
