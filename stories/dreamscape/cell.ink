INCLUDE rules.ink

VAR hanging = false

~ can_leave = recall("floor-open") + recall("wall-open") + recall("ceiling-open") > 0

{ came_by:
- "death": // After dying
    > You sit up with a shout. You are whole, and you remember not being. Something in you is thinner than it was.
    The hero is healed, with 1 less Spirit and 1 less Reason.
- "faint": // After passing out
    > Everything goes grey and far away. When it comes back there is a cot under you, and you ache all over.
    The hero holds one card. Resting brings back the others.
}
{ telling:
- 1:
    > {place("cell")} is four paces long, and you have checked. There is a cot, a bucket, a cup and a plate. One grate is set in the floor and another in the ceiling, and you cannot find the door you came in by.
- 2:
    > Moonlight drops through a grate overhead and drains away through a grate in the floor. Between them stand a cot, a bucket, a plate and a cup. The walls of {place("cell")} are old, and the mortar comes away on your fingers.
- else:
    > Water ticks under the grate in the floor of {place("cell")}. The cot has one short leg; the cup, the plate and the bucket are empty. A second grate, high above, smells of fields. There is a draught from one of the walls, too.
}
{
- returns == 1: // On the first return
    > You know this room. Everything you took from it is back in its place, and everything you found since is gone.
- returns > 1: // On later returns
    > Here again. The cot has kept your shape.
}
{
- frost_leads_back(): // If the length allows it, and the hero has touched the Ball
    > The way you made is still open, and a thread of frost runs out through it.
- can_leave: // If a way out has stayed open
    > But the way you made is still open.
}
-> hub

=== hub ===
+ {not can_leave and not hanging} [Force the floor grate # action: daunting Strength # seems: tempting] // until a way is open
    { outcome:
    - success:
        > The grate comes up with a shriek, and brings a bite of the floor with it. Below is a drain just wider than your shoulders.
        -> opened("floor-open")
    - else:
        > {&The grate shifts by the width of a hair, and settles back.|You heave until you see sparks. Rust comes off on your hands.|Something gives, but it is in your back.}
    }
+ {not can_leave and not hanging} [Search the walls for a loose stone # action: daunting Perception # seems: tempting] // until a way is open
    { outcome:
    - success:
        > Low down behind the cot, one stone rocks under your thumb. It slides out like a drawer, and the dark behind it goes a long way back.
        -> opened("wall-open")
    - else:
        > {&You knock on stone after stone, and they all give the same answer.|You find some scratches, in groups of five. They look like your own handwriting.|The draught is coming from somewhere. It stops whenever you get close.}
    }
+ {not can_leave and not hanging} [Climb to the ceiling grate # action: daunting Agility # seems: tempting] // until a way is open
    { outcome:
    - success:
        ~ hanging = true
        > Two steps up the corner and a leap, and you are hanging from the bars by your fingers. The bolts are mostly rust.
    - else:
        > {&Your fingertips brush iron, and the floor comes back.|You get halfway up the corner before it runs out of toeholds.|You would swear that the ceiling was lower when you started.}
    }
+ {hanging} [Pull the ceiling grate free # action: average Strength # seems: tempting] // once up there
    { outcome:
    - success:
        ~ hanging = false
        > You plant both feet on the ceiling and straighten your legs. The grate swings down on its last bolt, and leaves a square of night.
        -> opened("ceiling-open")
    - else:
        > Grit falls in your eyes. The grate holds, and so do you.
    }
+ {hanging} [Drop back to the floor # seems: rash] // once up there
    ~ hanging = false
    > You land in a crouch, back where you began.
+ {weary() and not hanging} [Rest on the cot # seems: tempting] // if wounded, or short of spell points
    ~ rest()
    > You lie down and count the stones overhead. When you get up, nothing hurts, and the light has not moved.
+ {not has("cot-leg") and not hanging} [Break a leg off the cot (+2 weapon)] // once
    ~ give("cot-leg")
    > The leg comes away with two nails still in it. The cot stays perfectly level.
+ {not has("bucket") and not hanging} [Take the bucket (+2 weapon, or a 1-point shield)] // once
    ~ give("bucket")
    > It is oak, with iron hoops. You could hit someone with it, or hide a little of yourself behind it.
+ {not has("cup") and not hanging} [Take the cup and the plate] // once
    ~ give("cup")
    ~ give("plate")
    > They are tin. The cup is still faintly warm.
+ {frost_leads_back()} [Follow the frost # seems: tempting] // if the length allows it, once the hero has touched the Ball
    > You keep the white thread under one hand. It takes no turnings at all.
    -> go("crystal-ball", 3)
+ {can_leave} [Stay put # seems: rash] // once a way is open
    > You sit down with your back to the opening, and fold your arms. The wall behind you is not there any more.
    -> drift
- -> hub

=== opened(way) === // Once a way is open
~ can_leave = true
{ setting("exit_stays_open"): // If the length keeps it open all night
    ~ remember(way, "night")
- else:
    ~ remember(way, "journey")
}
The journey has begun. Ask if they take anything with them, and then for a card.
-> hub

=== function frost_leads_back() ===
~ return can_leave and setting("way_back") and recall("touched-ball")

=== notes ===
What is going on: The hero is already asleep, and the cell is the dream's front door. That is why it has no real one, and why its things go back to their places.
Play it: As a real prison, flatly and in detail. On a return, do not explain, and do not act surprised.
Other shapes: A ship's brig, a dry well, a locked nursery, a cage hung over nothing.
If they stall: Mention the draught from the wall, or the rust on the grates. Every try swaps a card, so poor cards can be spent on tries until a good one comes.
-> DONE

// rules.ink leads here, so Inky wants it.
=== after_fight(who, how) ===
-> hub
