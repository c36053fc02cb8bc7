questions:
  - ask: What did somebody scratch on the underside of a bed?
    lead: There are words scratched under the cot.
    answers: ["Do not trust the soup", "Back in five minutes", "It gets easier, and that is the worst of it"]
  - ask: What small thing might be hidden in a mattress?
    lead: You feel a lump in the mattress, and work it out through the seam.
    answers: [A chess queen made of bread, A baby's tooth in a twist of paper, Half of a love letter]
  - ask: What can be heard, a very long way off?
    lead: When you hold your breath, there is one sound.
    answers: [Someone practising the same four notes, Cutlery being counted, A child calling in a cat]
  - ask: What smell makes you homesick?
    lead: A smell comes down from above, and is gone.
    answers: [Onions just beginning to brown, Wet dog and woodsmoke, Ironing]
  - ask: What was an old blanket patched with?
    lead: You look closely at the patch on the blanket.
    answers: [A piece of a wedding dress, The corner of some country's flag, "A pocket, buttoned shut"]
  - ask: What is the silliest rule that a bad inn could have?
    lead: A small card of regulations has only one left legible.
    answers: [No whistling after the fact, Guests will kindly not die on the linen, The moon is extra]
  - ask: What does a damp stain look like, if you stare?
    lead: There is a stain overhead, and you have begun to see things in it.
    answers: ["An aunt, disapproving", A map with one road on it, A horse getting out of a bath]
  - ask: What is the worst supper that you can think of?
    lead: You can tell from the plate what the last meal here was.
    answers: [Eel in custard, "One boiled turnip, carved like a chicken", Porridge with a thumbprint]
  - ask: What might be dropped down a drain, and missed?
    lead: Something is caught far down the drain, well out of reach.
    answers: [A set of wooden teeth, A very small crown, Somebody's spectacles]
  - ask: What keeps you company when you are alone?
    lead: You are not quite the only living thing here.
    answers: [A snail with a number on its shell, "One white toadstool, leaning your way", A spider with seven legs]
  - ask: What does the label on a very odd bottle say?
    lead: One of the bottles has a second label, in ink.
    answers: ["Tears, assorted", For when she comes back, Not the good one]
    shape: cellar
  - ask: What would you paint on a tile that nobody will ever see?
    lead: One tile, low down, has a picture on it.
    answers: [A fish in a hat, "The foreman, drowning", Two people holding hands]
    shape: cistern

parts:
  clerk:
    - who: A clerk of prisoners' property, heard through the ceiling
      manner: Flustered, friendly, always on the wrong page.
      want: A yes or a no, so as to go to supper.
      lines: ["Keys? Oh, no. I am not trusted with keys.", Nobody ever checks., "Is it yours, or is it not?"]
    - who: A very old clerk, somewhere overhead
      manner: Slow and deaf. Repeats each answer, slightly wrong.
      want: To make the columns agree before retiring.
      lines: ["Speak up, you are underground.", Fifty years and never a button astray., "Was that a yes?"]
    - who: A clerk on the first night of the job, out of sight
      manner: Whispers, apologises, drops things.
      want: Not to have to ask anyone senior.
      lines: ["Sorry, are you a prisoner? I have not met one.", It would really help me if it were yours.]
    - who: A brisk clerk, calling down from above
      manner: Bored and quick, with a wink in the voice.
      want: To clear a shelf.
      lines: [Complaints are Thursdays., "Between ourselves, it goes to whoever says so first.", "Going, going?"]

deeds:
  corrected-list:
    label: Turned down another's property
    did: turned down what belonged to somebody else
    shows: honesty
    weight: 1
    named:
      - '"My clerk tried to make you rich, and you would not have it. We have had to send out for red ink."'
      - '"Here is a correction to the property book, in your disfavour, at your own request. I have had it framed."'
      - '"You were asked whether a thing was yours, with nobody to contradict you. You said no."'
      - '"You are the poorer by one fortune, at your own insistence. My clerk has had to go and lie down."'
      - '"You corrected my clerk."'
    recalled:
      - You are given a penny too much in change, and walk back half a mile with it, swearing.
      - There is a fine glove lying in the lane. You put it on a gatepost, where its owner will see it waving.
      - You keep only what's yours.
  claimed-property:
    label: Claimed another's property
    did: laid claim to what belonged to somebody else
    lacks: honesty
    weight: 1
    named:
      - '"You appear to have grown wealthier in my custody. It is not the usual effect."'
      - '"I have two claims here to one article. The other party wept, and could describe it."'
      - '"My clerk believes anything, and is kept for the purpose. You said yes."'
      - '"You lied to my clerk."'
    recalled:
      - Your own coat feels like somebody else's all day, and you keep expecting to be stopped in it.
      - A woman goes by, searching the ground for something that she has lost. You find that you have crossed the street.
      - Nothing feels quite yours.
  freed-small-prisoner:
    label: Freed the creature in the bucket
    did: freed the creature in the bucket
    shows: mercy
    weight: 1
    named:
      - '"You had one prisoner of your own tonight, in a bucket. You did not even ask what it was in for."'
      - '"One blanket, issued to you, was found in the possession of something an inch long. It speaks well of you."'
      - '"I see that you have been granting pardons. A very small one, but correctly done."'
      - '"You emptied the bucket, kindly."'
    recalled:
      - There is a bee going round in a horse trough. You are there some time with a straw.
      - You cannot pass a pail without looking into it. In the third there is a spider, and you tip it out.
      - You rescue something small.
  shut-in-small-prisoner:
    label: Shut the creature in the bucket
    did: shut the creature in the bucket
    lacks: mercy
    weight: 1
    named:
      - '"Something smaller than you wanted to get out, and you found the noise tiresome. I do sympathise."'
      - '"You were a gaoler yourself for a minute or so. I was interested to see that you went straight for the lid."'
      - '"There is a petition here from the bottom of a bucket. It is much like yours, only shorter."'
      - '"You put the lid on."'
    recalled:
      - Somebody covers a pot, and you have snatched the lid off before you know it. It is only soup.
      - A tiny scratching follows you about all morning. It stops when you prop a door open.
      - Lids trouble you.
  bled-for-it:
    label: Tore a way out bare-handed
    did: tore a way out bare-handed
    shows: courage
    weight: 1
    named:
      - '"Damage to one cell, and to two hands. There were easier ways on offer, and you took the one with edges."'
      - '"You left a good deal of yourself on my masonry. The mason was impressed."'
      - '"Three times the room told you no. I have the fourth answer here, with a thumbprint in red."'
      - '"You bled to get out."'
    recalled:
      - A gate sticks, and you have it off its hinges before anyone can mention the latch.
      - Your knuckles are whole, but they sting in the wash water, and you are rather proud of them.
      - Your hands remember.
  stayed-put:
    label: Would not leave by an open way
    did: would not leave by an open way
    lacks: courage
    weight: 1
    named:
      - '"The way was open, and you sat down. I like my rooms to be appreciated, but there are limits."'
      - '"At one point you had to be delivered, like a parcel."'
      - '"You went to great trouble to make a hole, and then were afraid of it."'
      - '"You would not go."'
    recalled:
      - You stand so long in an open doorway that someone asks if you are the porter.
      - At the crossroads you sit on the bank, and wait to see whether either way will come and get you.
      - Thresholds slow you down.

recalled:
  - In the first room that you enter, you look for the door, and then look again to see that it has stayed.
  - You step over a drain in the street, and catch yourself judging whether your shoulders would fit.
  - Someone offers you a warm drink. You ask, as lightly as you can, what is in it.
  - You lean on a wall to shake out a boot, and your fingers go along the mortar by themselves.
  - You notice every grating.

knocks:
  - Three knocks come through the wall, low down. Nothing else in here has been meant so kindly.
  - Somewhere a tin cup is being beaten on a pipe, in the rhythm that sailors haul to. You spit on your hands.
  - A voice comes up the drain, too worn by the journey to have words left. The tune of it is "go on".
  - The wall is warm in one place, the size of a hand, as if someone were leaning on the other side.
  - Dust jumps from the masonry, twice, then twice again. Somebody has heard you trying.
  - Far off, a person is whistling, badly, something that you both know.
  - Someone knocks, for you.

details:
  - The pillow has a dent in it already, and the dent is warm.
  - A feather comes down through the bars, taking its time, and lands on the plate.
  - There is a hook on the wall for a key, and the clean shape of a key behind it.
  - Your feet are cold in a steady, distant way, as if they were sticking out of a blanket.
  - A bell strikes somewhere above. It strikes the same hour as before.
  - The floor has been worn into a shallow ring by people thinking.

complications:
  - Black water starts to well up through the floor grate. The cot lifts one foot, and then another.
  - A cloud takes the moon. In the dark, something is set down on the plate.
  - Boots halt overhead, and a lantern begins to be lowered on a string. Anything out of place will be seen.
  - The walls take one step in, all together, like dancers. The next move is evidently yours.
  - A rat has the end of your blanket, and is backing into a hole that was not there before.
