INCLUDE rules.ink

VAR stuck = true

~ appear("friend")
{ telling:
- 1:
    > You would know it anywhere. {past("place")}. But this is a hundred years after everybody left. Ivy has come in at the door and gone through all the cupboards. In the thick of it, wound up to the chin, {the("friend")} says, "Oh, good. I hoped it would be you."
- 2:
    > Your feet know the step before you do. {past("place")}. The paint has gone, and dust lies deep on all the old shelves. One voice is left in it. {the("friend")} has sunk waist deep in the solid ground, and is calling your name, not very loudly, so as not to be a nuisance.
- else:
    > A signboard hangs by one nail, and you can just make it out: "{past("place")}." Rain has been falling here for so long that the corners have worn round. Small things shine in the gutters. Under the worst of the drips stands {the("friend")}, cased in limestone from the shoulders down, and blinking at you.
}
{ returns > 0: // On a return
    { recall("struck-friend"): // If the hero has ever attacked the friend
        > {the("friend")} flinches when you move, and then apologises for it.
    - else:
        { recall("freed-friend"): // If the hero has freed the friend before
            > "I only came back for a moment," says {the("friend")}. "After all your trouble, too."
        - else:
            > "You went by once before," says {the("friend")}. "I expect you were busy."
        }
    }
}
-> hub

=== hub ===
+ {standing("friend") and stuck} [Talk to {the("friend")} # seems: tempting] // while the friend is stuck
    > {&"I stopped here to wait for you," says {the("friend")}, "and it seems that I stopped too thoroughly. It gives a little when you talk."|"They nailed the charge up where everyone could see it," says {the("friend")}. "{past("crime")}. I said there would be a reason."|"Don't put yourself out," says {the("friend")}. "One gets used to it. That is rather how it works."}
+ {not keepsake_found()} [Search the old place # action: average Perception # seems: tempting] // until the keepsake is found
    { outcome:
    - success:
        ~ bonus("keepsake")
        ~ remember("found-keepsake", "journey")
        > You try the hiding place that nobody else knew about, and your fingers know before you do. {past("keepsake")}. The years have missed that one small corner altogether. You stand a little straighter for having it back.
    - else:
        > {&You find the marks where things used to stand.|A drawer comes out in your hand, full of dead moths. You used to keep the good things somewhere cleverer.|Everything is a few inches from where you remember it, and you keep reaching past.}
    }
+ {keepsake_found()} [Search for something more] // once the keepsake is found
    > {&You go through the rest, and it is all just old.|Rust, leaves, a nest with nothing in it. The place was only saving the one thing.}
    There is no second keepsake, so spend no card on it.
+ {standing("friend") and stuck} [Free {the("friend")}, by any means # action: average Spirit (Presence) # seems: tempting] // while the friend is stuck
    { outcome:
    - success:
        -> comes_free
    - else:
        > {&"Nearly," says {the("friend")}, who has not moved at all. "I think you have to be surer."|For a moment it loosens. Then you wonder whether it will work, and it tightens again.|"Leave it, I am quite comfortable," says {the("friend")}, and you can feel that making it worse.}
    }
+ {standing("friend") and not stuck} [Ask {the("friend")} to come along] // once the friend is free
    > {&"Somebody has to be here," says {the("friend")}, "or it would only be a ruin."|{the("friend")} walks with you as far as the gate, and there finds something that needs mending.}
+ {not stuck} [Take the advice (the card counts 1 lower) # seems: tempting] // once the friend is free
    > You set your face toward {place("forest")}. When you turn round to wave, it is already hard to tell the walls from the hillside.
    -> leave_by(-1)
- -> hub

=== comes_free === // The friend comes free
~ stuck = false
~ remember("freed-friend", "night")
{ telling:
- 1: // From the ivy
    > You say that you are not going until this is done, and find that you mean it. The ivy lets go, one leaf at a time.
- 2: // From the ground
    > You take hold, and think of nothing but the two of you standing side by side. The ground gives up with a gulp.
- else: // From the limestone
    > You call {the("friend")} by a name that only you ever used. A crack runs down the stone, and it drops off in two halves.
}
> {the("friend")} stretches, looks you over, and points to a dark line on the horizon. "Make for {place("forest")}. And eat something, you look dreadful."
-> hub

=== on_attack ===
-> cast_out

=== cast_out === // Attacking the friend
~ remember("struck-friend", "night")
> {the("friend")} looks at you, only puzzled, and the whole place goes out.
-> go("road", 10)

=== on_leave ===
{
- standing("friend") and stuck: // Leaving the friend stuck
    > "Of course," {the("friend")} calls after you. "Another time." You can hear it being cheerfully repeated for quite a long way.
- standing("friend"): // Going some other way
    > "You never did listen," says {the("friend")}, and sounds glad that something has lasted.
}
-> leave

=== after_fight(who, how) ===
{
- how == "fled" or how == "feared": // If you started a fight, and the hero ran
    > You run from {place("friend")}, and not for the first time.
    -> leave
- how == "killed": // If the hero killed the friend
    ~ remember("struck-friend", "night")
    -> go("road", 10)
- how == "won": // If the friend dropped
    > {the("friend")} sags, and is still. The dust starts settling at once.
}
-> hub

=== function keepsake_found() ===
~ return recall("found-keepsake") or has_bonus("keepsake")

=== notes ===
What is going on: The dream has built {place("friend")} out of the hero's memory, and shows how long it is since they thought of it. {the("friend")} is held by neglect, which is why Spirit does the freeing, whether the player pulls, cuts or coaxes. Nothing here is a trick, and the advice is good.
Play it: Gently. Ask the player for one thing that they remember about the place, and give it back to them worn out. Ask how {the("friend")} talks, and then talk that way.
Other shapes: A first ship, a drill yard, a winter camp. The friend may be a parent, a teacher or an old horse, caught in a snare, a cobweb or a wall.
If they stall: {the("friend")} asks whether they still have that hiding place, and then mentions, with apologies, a cramp.
-> DONE
