INCLUDE rules.ink

VAR found = false
VAR read_register = false

~ appear("ghost")
{ telling:
- 1:
    > The shelves of {place("library")} lean together overhead, too high to see where they meet. {an("ghost")} sits reading by a green lamp, which shines straight through {him("ghost")}. There is a trapdoor in the floor, and somewhere among the books, a draught of real winter.
- 2:
    > Loose pages circle under the roof of {place("library")}, looking for their places. Below them are a desk, a trapdoor, and {an("ghost")} who does not look up from {his("ghost")} reading. Every book here is furred with dust, but far back in the stacks something glitters.
- else:
    > It is so quiet in {place("library")} that you can hear the ladders. {an("ghost")} drifts between the desk and the trapdoor, deep in a book. A card pinned to the nearest shelf says SILENCE, and under that, ONE VOLUME IS NOT TO BE OPENED.
}
{
- recall("found-book"): // If the hero has found the book before
    > You go straight to where the grey book was. It has been reshelved.
- returns > 0: // On any other return
    > Since you were last here, {the("ghost")} has turned one page.
}
{the("ghost")} keeps to itself unless it is spoken to, touched or attacked. A search does not disturb it, short of a mishap.
-> hub

=== hub ===
+ {not found and not recall("told-of-book")} [Search the shelves # action: daunting Perception # seems: tempting] // if the hero has not been told of the book
    -> search
+ {not found and recall("told-of-book")} [Search for the book that {the("wizard")} described # action: {eased("daunting", setting("search_eased_if_told"))} Perception # seems: tempting] // if the hero has been told of it
    -> search
+ {found} [Open the book # seems: tempting] // once it is found
    > There is one picture, of a cold round room. You bend closer, and your breath smokes in it.
    -> go("crystal-ball", 3)
+ {not read_register} [Look at what is on the desk] // once
    ~ read_register = true
    > A register lies open under the lamp. The last entry reads, "{hero()}. {past("crime")}. Boots, one pair."
    { recall("pleas"): // If the hero has pleaded before
        > In the margin someone has written, "Came close."
    - else:
        > In the margin someone has written, "Has not asked."
    }
+ {standing("ghost")} [Speak to {the("ghost")} # seems: rash] // while it is there
    > You only whisper, but every shelf passes it on to the next. {the("ghost")} marks {his("ghost")} place.
    -> disturbed
+ {standing("ghost")} [Touch {the("ghost")} # seems: rash] // while it is there
    > Your hand goes in to the wrist, and for a moment you know how the chapter ends. {the("ghost")} had not got that far.
    -> disturbed
- -> hub

=== search === // The search
{ outcome:
- success:
    ~ found = true
    ~ remember("found-book", "night")
    > You follow the cold along a bottom shelf to a thin grey book, and have to crack it out of the frost. The title is on the front: "{the("master")}'s Eye". You have the feeling that it was open until just now.
    Opening it leads straight to {place("crystal-ball")}.
- failure:
    > {&You find a history in nine volumes, with the same title down every spine: "{past("place")}." You are in none of them.|A whole bay is given over to the sayings of {past("rival")}. It is well thumbed.|You pull down A Short Way Out of Prison. The last page says, "Continued on page one."|For a moment your fingertips ache with cold. Then you lose the shelf.}
- mishap:
    > You tug at the wrong book, and forty feet of shelf come down, one volume at a time.
    { standing("ghost"): // If the ghost is still there
        > When the last has landed, {the("ghost")} is standing very close to you.
    - else: // If it has been beaten or dispelled
        > The dust goes up, and hangs, and takes a shape that you know. {the("ghost")} is back, and {he("ghost")} has lost {his("ghost")} place.
    }
    It attacks at once, whole, and there is no chance to dispel it.
    ~ range("melee")
    -> fight("ghost")
}
-> hub

=== disturbed === // The ghost is disturbed
> {he("ghost")} turns on you a face worn almost blank with reading. Everything in you that is warm starts to lean toward {him("ghost")}, and you will have to be very sure of who you are.
Ask the player what the hero holds on to.
-> test_to("daunting Spirit", "Dispel the reader") ->
{ outcome == success: // If it is dispelled
    ~ vanish("ghost")
    > You hold {his("ghost")} gaze, and it is {the("ghost")} that begins to have doubts. {he("ghost")} thins to a watermark, and then to nothing. A ribbon drops to the floor.
    -> hub
}
> You look away first. The lamp burns blue, and {the("ghost")} comes through the desk at you, saying hush.
It does no damage, but each point of Spirit that it drains is gone for good.
-> fight("ghost")

=== on_attack ===
> Before you can strike, a book claps shut. You have the full attention of {the("ghost")}.
-> disturbed

=== on_cast ===
{ target == "ghost" and standing("ghost") and not fighting(): // If a spell is aimed at the ghost
    { outcome == success: // If it works
        If the spell should be the end of {the("ghost")}, remove it. If it only gets its attention, pick Speak.
    - else:
        > {the("ghost")} has heard every syllable.
        -> disturbed
    }
}
-> hub

=== on_leave ===
{ found: // Leaving with the book unopened
    > You leave the grey book shut, and lift the trapdoor. Something watches the back of your neck all the way down.
- else:
    > The trapdoor lifts without a sound. Its hinges have been wrapped in felt.
}
-> leave

=== after_fight(who, how) ===
{ how:
- "feared": // If the hero gave way to fear
    > You do not remember opening the trapdoor. You are not sure that you did.
    -> leave
- "fled": // If the hero escaped
    > You double back through the stacks, drop through the trapdoor, and slam it as loudly as you can.
    -> leave
- "calmed": // If you ended the fight
    { standing("ghost"): // If it is still there
        > {the("ghost")} remembers that {he("ghost")} was in the middle of a sentence, and goes back to it.
    }
- else: // If it was beaten
    ~ vanish("ghost")
    > {the("ghost")} comes apart into loose leaves, and they file themselves on the shelves. The lamp is green again.
    A mishap in searching would still bring it back.
}
-> hub

=== notes ===
What is going on: {place("library")} is where {the("master")} files what the dreams turn up, and one book is a door to {place("crystal-ball")}. {the("ghost")} was a prisoner who came this far, and is still reading up for the hearing.
Play it: In a whisper, and wince if a player speaks up. Give {the("ghost")} no words but "hush". Its drain can kill for real, so remind a hero who is low on Spirit about the trapdoor.
Other shapes: A map room, a gallery of portraits turned to the wall, a vestry full of parish rolls. The reader may be a monk of cobweb, or a shadow with nobody casting it.
If they stall: Their breath shows when they face one way, and not when they face the other. Or the ring of the trapdoor lifts a little, and drops.
-> DONE
