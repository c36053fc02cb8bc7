INCLUDE rules.ink

VAR found = false
VAR failures = 0
VAR read_register = false
VAR entry_answered = false
VAR page_settled = false

~ appear("ghost")
{
- shaped("flooded"): // As a drowned library
    > The bookcases of {place("library")} stand up to their knees in still green water. A boardwalk runs out between them, past a trapdoor that ought not to lead anywhere dry. Down one aisle, there is a skin of ice.
    >> Pages float by like lily pads, with the ink lifting off them. All that is lit in {place("library")} is one tall lamp, an open book on a stand, and a trapdoor in the planks. The mist is colder on your left cheek than on your right.
    >> Somewhere a drip is working through the alphabet. The lower shelves of {place("library")} have been given up to the fish, but a ladder climbs out of the flood to the rest. You step over a trapdoor, and see something glint, high up, like frost.
- shaped("attic"): // As an attic
    > You come up under rafters that go on for ever. Everything that anyone meant to read one day has been put away in {place("library")}, in trunks and tottering piles. The moon looks through a round window at a trapdoor, and one pile has an icicle.
    >> It smells of apples and old paper. Books have burst out of a trunk and set off across the floor of {place("library")}, getting about as far as the trapdoor. For a place so near the roof, there is a very cold spot somewhere.
    >> A beam of gold dust leans from the window to a trapdoor in the boards. Beyond it, {place("library")} dwindles into violet haze, stack after stack, any of which a sneeze would bring down. One cobweb is white with rime.
- else: // As a library
    > The shelves of {place("library")} lean together overhead, too high to see where they meet. There is a desk with a green lamp, and a trapdoor in the floor. From somewhere among the books comes a draught of real winter.
    >> Loose pages circle under the roof of {place("library")}, looking for their places. Below them are a desk, an empty chair and a trapdoor. Every book here is furred with dust, but far back in the stacks something glitters.
    >> It is so quiet in {place("library")} that you can hear the ladders. A card pinned up between the desk and the trapdoor says SILENCE, and under that, ONE VOLUME IS NOT TO BE OPENED.
}
>> Books, cold, and a trapdoor.
{
- shaped("shadow"): // As a shadow
    > {an("ghost")} is bent over a glowing page, and you look about for whoever is casting it. There is nobody. It licks a flat black finger, and turns over.
    >> Somebody was reading here for so long that when they left, their shadow stayed to finish. Its two pale eyes go along the line, and back.
    >> One patch of the dark has a book open. It is {an("ghost")}, fraying at the edges with concentration, and it would plainly prefer you not to exist.
- shaped("ghost"): // As a ghost
    > {an("ghost")} in round spectacles is reading, and the light goes straight through it. It does not look up.
    >> A blue book hangs open in the air. Gradually you make out the fingers, the long pale hair, and the frown of {an("ghost")} who has got to a good part.
    >> You can read several titles through {the("ghost")} that is standing in front of them. Its lips move slightly, and it has not breathed for many chapters.
- else: // As anything else
    > {an("ghost")} is here, deep in a book, and has not noticed you.
}
>> {an("ghost")} is reading.
> The last page of that book has fallen out, and lies near your foot.
>> A leaf has slipped from the back of the reader's book, unnoticed. You can see THE END on it.
>> The reader does not know it yet, but the final page is on the floor.
>> Something whispers against your ankle. It is how the story comes out, and it has come unsewn.
>> That book is going to stop one page early. The missing one has drifted over to you.
>> You are standing on the corner of a loose sheet, and it begins, "And so at last".
>> Its last page lies loose.
~ cue("ghost")
{
- recall("found-book"): // If the hero has found the book before
    > You go straight to where the grey book was. It has been reshelved.
    >> There is a gap where you found the grey book, and a puddle. Someone has hidden it better.
    >> The grey book has moved.
- returns > 0: // On any other return
    > Since you were last here, {the("ghost")} has turned one page.
    >> Your old footprints have been collected, and filed.
    >> Little has changed.
}
{
- found_trace("signed"): // If another hero signed the register
    > A pen lies near the register, still wet. Somebody has lately put their name to something hard, and pressed so firmly that you feel steadier yourself.
    >> On a scrap of blotting paper, backward, you can make out the words "all true". If someone else could face it, so can you.
    >> Someone has signed the register.
    { setting("fail_forward"): // Unless the night is By the book
        ~ bonus("heartened")
    }
- found_trace("torn-page"): // If another hero tore out their entry
    > A pellet of paper lies by your foot. It has been torn out of something official, and chewed.
    >> A fresh notice has gone up: READERS WHO REMOVE PAGES ARE REMINDED THAT WE KNOW WHO THEY ARE. IT WAS ON THE PAGE.
    >> Someone has been tearing pages.
- found_trace("avalanche"): // If another hero brought the books down
    > A great many books have been put back in a hurry, upside down. There is a hollow among those that have not, where somebody crouched with their arms over their head.
    >> The dust has not finished settling from some enormous noise. The whole place still has a shocked look.
    >> Books have fallen here lately.
- found_trace("thawed"): // If another hero opened the book
    > A line of bare footprints goes off among the books, and stops. It does not turn round, and there is a little snow in the last one.
    >> Someone stood just here, not long ago, and opened something. Their warmth is still in the air, with nobody in it.
    >> A bookmark is still fluttering down, from about the height of somebody's hands.
    >> Someone vanished from this spot.
}
{the("ghost")} keeps to itself unless it is spoken to, touched or attacked. A search does not disturb it, short of a mishap.
-> hub

=== hub ===
+ {not found and not recall("told-of-book")} [Search the shelves # action: daunting Perception # seems: tempting] // if the hero has not been told of the book
    -> search
+ {not found and recall("told-of-book")} [Search for the book that {the("wizard")} described # action: {eased("daunting", setting("search_eased_if_told"))} Perception # seems: tempting] // if the hero has been told of it
    -> search
+ {found} [Open the book # seems: tempting # player: Open the grey book] // once it is found
    > There is one picture, of a blue light in a cold place. You bend closer, and your breath smokes in it.
    >> The pages are blank, and very deep. Snow begins to fall out of them, upward, and then you are falling the other way.
    >> The first line says, "Come in, and shut the book behind you." You have done both before you reach the full stop.
    >> The cover lifts like a lid, with lashes. You and it look at each other, and you are the one who is taken down off the shelf.
    >> There is a list of contents, and you are the last item. You turn to that page, and it is very cold there.
    >> The book takes you in.
    ~ mark_deed("opened-the-eye")
    ~ leave_trace("thawed")
    -> go("crystal-ball", 3)
+ {not read_register} [Look at the register # player: Read the register that lies open nearby] // once
    ~ read_register = true
    > It lies open where the light is best. The last entry reads, "{hero()}. {past("crime")}. Boots, one pair."
    >> You are in it, between a horse thief and a blot. "{hero()}. {past("crime")}. On loan; overdue."
    >> The columns are headed Name, Cause and Condition. "{hero()}. {past("crime")}. Spine sound, some foxing."
    >> It lists you, {hero()}.
    { recall("pleas"): // If the hero has pleaded before
        > In the margin someone has written, "Came close."
        >> A pencil note adds, "Heard once. Expect again." There is a space for you to sign.
        >> Your plea is noted.
    - else:
        > A small, tired hand has added, "Has not asked." Beside that is a line for your signature.
        >> A slip is pinned to it: "No application received. Prisoner to sign if correct."
        >> It wants your signature.
    }
+ {read_register and not entry_answered} [Sign your entry as correct] // after the register; this or the next
    ~ entry_answered = true
    > The pen is the loudest thing that has happened here in years. When you have done, you go back and add a detail that they had missed.
    >> You look for a word to quarrel with, and there is none. Your name, written under it, looks more like you than it has for some time.
    >> You sign.
    ~ mark_deed("signed-register")
    ~ leave_trace("signed")
+ {read_register and not entry_answered} [Tear your page out, so that there is no record # note: it changes nothing] // after the register; this or the last
    ~ entry_answered = true
    > You do it a quarter of an inch at a time, for quiet. The page behind has taken a perfect impression.
    >> It comes away like a scab. There is nowhere to hide it but inside you, and it is very dry going.
    >> You remove the page.
    ~ mark_deed("tore-register")
    ~ leave_trace("torn-page")
+ {standing("ghost") and not page_settled} [Slip a fallen last page back to {the("ghost")} # note: this does not disturb it # player: Slip the last page back to {the("ghost")}] // while it is there; this or the next
    ~ page_settled = true
    > It has been lying just out of reach for perhaps a century. You slide it along with one toe until it can be seen. Nothing looks up, but the air grows a shade less bitter.
    >> You smooth it out, hold your breath, and lay it by that cold elbow. It is drawn in among the others, and you hear a very small "oh".
    >> You fold it into a dart, and it lands in just the right chapter. The reading goes on a little faster.
    >> You wait for a page to be turned, and tuck it in behind under cover of the noise. Your knuckles come away white with cold.
    >> You return the page.
    ~ mark_deed("returned-last-page")
+ {standing("ghost") and not page_settled} [Wrap your cold feet in that last page instead # note: this does not disturb it # player: Wrap your cold feet in the last page] // while it is there; this or the last
    ~ page_settled = true
    > It is good thick paper, and a great comfort. {the("ghost")} reads on, with eleven pages to go, toward an ending that you are standing in.
    >> You glance at it first: it was the steward, and they do marry. Then it goes round your left foot, and nobody else will ever know.
    >> It makes one decent slipper. The print comes off as you walk, a happy ending at every step, fainter each time.
    >> You spoil the page.
    ~ mark_deed("spoiled-last-page")
+ {standing("ghost")} [Speak to {the("ghost")} # seems: rash] // while it is there
    > You only whisper, but every book passes it on to the next. {the("ghost")} marks {his("ghost")} place.
    >> You get as far as "Excuse". It goes off like a dropped tray.
    >> Your voice carries horribly.
    -> disturbed
+ {standing("ghost")} [Touch {the("ghost")} # seems: rash] // while it is there
    > Your hand goes in to the wrist, and for a moment you know how the chapter ends. {the("ghost")} had not got that far.
    >> It is like tapping a well on the shoulder. Your fingers come back numb, and covered in small print.
    >> Your hand passes through.
    -> disturbed
- -> hub

=== search === // The search
{ outcome == success: // If it succeeds
    > You follow the cold to a thin grey book, and have to crack it out of the frost. The title is on the front: "{the("master")}'s Eye". You have the feeling that it was open until just now.
    >> Every book here has its back to you but one. It is grey, and burns your fingers like a frozen pump handle, and it is called "{the("master")}'s Eye".
    >> You stop looking, and notice where you are being looked at from. Behind a row of sermons stands a slim grey volume, bearded with ice: "{the("master")}'s Eye".
    >> You wet a finger and hold it up, and walk toward the side that hurts. "{the("master")}'s Eye" is lying by itself, small and grey, and the other books have edged away from it.
    >> A bookworm is leaving one shelf in a hurry, with a scarf of cobweb. Where it came from you find grey boards, an icicle for a marker, and three words: "{the("master")}'s Eye".
    >> You find "{the("master")}'s Eye".
    -> book_found
}
~ failures++
{
- outcome == mishap: // On a mishap
    -> avalanche
- failures >= 2 and setting("fail_forward"): // On a second failure, unless By the book: it works, at a price
    > You give up, and lean on something, and it freezes to your hand. It is a grey book, "{the("master")}'s Eye", and by the time you have peeled it off, the cold is in your marrow. You will be shivering wherever you go next.
    >> You open one book too many, and it is an account of this search, ending, "Behind you." There lies a grey volume, "{the("master")}'s Eye". It has watched the whole time, and your nerves will not soon get over it.
    >> "{the("master")}'s Eye" finds you.
    ~ bonus("shaken")
    -> book_found
}
> You find a history in nine volumes, with the same title down every spine: "{past("place")}." You are in none of them.
>> A whole yard of books is given over to the sayings of {past("rival")}. They are well thumbed.
>> You pick up A Short Way Out of Prison. The last page says, "Continued on page one."
>> For a moment your fingertips ache with cold. Then you lose the place.
>> Here is everything that you ever thought of saying afterward, bound in calf. It is not what you are looking for, but it takes some putting down.
>> Only the wrong books.
-> hub

=== book_found === // The book is found
~ found = true
~ remember("found-book", "night")
~ cliffhanger()
Opening it leads straight to {place("crystal-ball")}.
-> hub

=== avalanche === // A mishap in searching
{
- shaped("flooded"): // In the drowned library
    > The ladder slides, you grab a shelf, and an entire encyclopaedia goes into the water, splash by splash, from A to Z.
- shaped("attic"): // In the attic
    > You draw one from the bottom of a pile. That pile tells the next, and you listen to the news travel away under the rafters.
- else: // In the library
    > You tug at the wrong book, and forty feet of shelf come down, one volume at a time.
}
>> The dust gets up your nose. You fight it, and lose, and the sneeze brings down about a ton of poetry.
>> Books crash down.
~ leave_trace("avalanche")
{ standing("ghost"): // If the ghost is still there
    > When the last has landed, {the("ghost")} is standing very close to you.
    >> In the hush afterward, something cold says "Well," into your ear, and {the("ghost")} has you by the shadow.
    >> {the("ghost")} attacks.
- else: // If it has been beaten or dispelled
    > The dust goes up, and hangs, and takes a shape that you know. {the("ghost")} is back, and {he("ghost")} has lost {his("ghost")} place.
    >> That was a noise to wake the dead, even for the second time. {the("ghost")} pours out from between the fallen covers.
    >> {the("ghost")} returns, furious.
}
~ cue("ghost-disturbed")
It attacks at once, whole, and there is no chance to dispel it.
~ range("melee")
-> fight("ghost")

=== disturbed === // The ghost is disturbed
{ shaped("shadow"): // As a shadow
    > The pale eyes come up from the page, and {the("ghost")} grows as shadows do at evening, until it reaches your feet. It is trying you on. You will need to remember exactly where you leave off.
- else: // As anything else
    > {he("ghost")} turns on you a face worn almost blank with reading. Everything in you that is warm starts to lean toward {him("ghost")}, and you will have to be very sure of who you are.
}
>> {the("ghost")} looks at you, left to right and top to bottom. You are being read, and whatever has been read goes faint. Think of something that is not written down.
>> {the("ghost")} stares into you.
~ cue("ghost-disturbed")
~ cliffhanger()
Ask the player what the hero holds on to.
-> test_to("daunting Spirit", "Dispel the reader") ->
{ outcome == success: // If it is dispelled
    ~ vanish("ghost")
    > You hold {his("ghost")} gaze, and it is {the("ghost")} that begins to have doubts. {he("ghost")} thins to a watermark, and then to nothing. A ribbon drops to the floor.
    >> You say your own name, at an ordinary volume. Nothing so solid has been heard here for ages, and {the("ghost")} goes out like a word rubbed off a slate.
    >> {the("ghost")} fades away.
    -> hub
}
> You look away first. The light turns blue, and {the("ghost")} comes at you through everything in between, saying hush.
>> You reach for who you are, and it is out on loan. {the("ghost")} lays the book aside, face down, to have both hands free.
>> You falter. {the("ghost")} attacks.
It does no damage, but each point of Spirit that it drains is gone for good.
-> fight("ghost")

=== on_attack ===
> Before you can strike, a book claps shut. You have the full attention of {the("ghost")}.
>> You draw back your arm, and the elbow cracks. One finger is raised, until the end of the paragraph.
>> {the("ghost")} notices first.
-> disturbed

=== on_cast ===
{ target == "ghost" and standing("ghost") and not fighting(): // If a spell is aimed at the ghost
    { outcome == success: // If it works
        If the spell should be the end of {the("ghost")}, remove it. If it only gets its attention, pick Speak.
    - else:
        > {the("ghost")} has heard every syllable.
        >> The spell dies away, and {the("ghost")} corrects your pronunciation.
        >> You were overheard.
        -> disturbed
    }
}
-> hub

=== on_leave ===
{ found: // Leaving with the book unopened
    > You leave the grey book shut, and lift the trapdoor. Something watches the back of your neck all the way down.
    >> You put a dictionary on top of the grey book, to be safe. As the trapdoor closes over you, you hear the dictionary slide off.
    >> You take the trapdoor instead.
    ~ mark_deed("left-the-eye-shut")
- else:
    {
    - shaped("flooded"): // In the drowned library
        > Under the trapdoor a dry stair goes down through the water, which stands back on all four sides.
    - shaped("attic"): // In the attic
        > You raise the trapdoor, expecting the rest of a house. The moonlight goes down ahead of you, and does not find one.
    - else: // In the library
        > The trapdoor lifts without a sound. Its hinges have been wrapped in felt.
    }
    >> RETURNS, says a brass plate on the trapdoor. You post yourself through.
    >> Down through the trapdoor.
}
-> leave

=== after_fight(who, how) ===
{ how:
- "feared": // If the hero gave way to fear
    > You do not remember opening the trapdoor. You are not sure that you did.
    >> Somebody is screaming in a most inconsiderate way, and it goes with you down the trapdoor.
    >> You flee in terror.
    -> leave
- "fled": // If the hero escaped
    > You double back among the books, drop through the trapdoor, and slam it as loudly as you can.
    >> You throw an atlas the wrong way, and {the("ghost")} cannot help going to catch it. That is time enough for the trapdoor.
    >> You escape by the trapdoor.
    -> leave
- "calmed": // If you ended the fight
    { standing("ghost"): // If it is still there
        > {the("ghost")} remembers that {he("ghost")} was in the middle of a sentence, and goes back to it.
        >> You turn out to be less gripping than the book. {the("ghost")} skims the rest of you, and drifts off.
        >> {the("ghost")} resumes reading.
    }
- else: // If it was beaten
    ~ vanish("ghost")
    > {the("ghost")} comes apart into loose leaves, and they file themselves. The light is its proper colour again.
    >> Your last blow goes through with a sound of tearing paper. A few commas patter down where {the("ghost")} was.
    >> {the("ghost")} is gone.
    A mishap in searching would still bring it back.
}
-> hub

=== notes ===
What is going on: {place("library")} is where {the("master")} files what the dreams turn up, and one book is a door to {place("crystal-ball")}. {the("ghost")} was a prisoner who came this far, and is still reading up for the hearing.
Play it: In a whisper, and wince if a player speaks up. Mention the open register. Its drain can kill for real, so remind a hero who is low on Spirit about the trapdoor.
Failing forward: Unless the night is By the book, a second failed search finds the book anyway, for -1 to actions all through the next site.
If they stall: Their breath shows when they face one way, and not when they face the other. Or the ring of the trapdoor lifts a little, and drops.
-> DONE
