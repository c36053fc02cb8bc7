// An action, and an item to win by it.
INCLUDE rules.ink

> The apples have given up waiting for the sun, and are ripening silver.
{ not has("pole"):
    > A long pole with a hook on the end has been left at the very top of the tallest tree.
    The pole is a weapon, and makes the moon easy to reach.
}
-> hub

=== hub ===
// An action asks the player for a card. Give a difficulty and an ability, inside the brackets.
// Difficulties: easy, average, challenging, daunting, desperate, impossible.
// Abilities: Agility, Dexterity, Endurance, Strength, Reason, Perception, Spirit, Presence.
+ {not has("pole")} [Climb for the pole # action: challenging Agility]
    { outcome:
    - success:
        ~ give("pole") // one of the items in adventure.yaml
        > {hero()} comes down with the pole, and a collar full of earwigs.
    - failure:
        > The branches get thinner, and {hero()} does not. The pole stays just out of reach.
    - mishap: // a failure with a card of Dragons
        > {hero()} finds the quick way down, followed by about forty apples.
        -> wound(2) ->
    }
+ [Take the sheep track up to the mill]
    -> go_to("mill")
- -> hub

=== after_fight(who, how) ===
-> hub
