// The first site. A site's story starts from the top each time that the heroes arrive.
INCLUDE rules.ink

// A line that starts with ">" is read aloud, and goes on the TV. Every other line is for the Narrator alone.
> It has been midnight for three days. The moon came in too low over the hill, and is stuck fast in the sails of the windmill.
> The whole village is out on the green in its nightshirts, looking at you.
The heroes win by freeing the moon. Ask what they do, and pick the nearest choice.
-> hub

// The hub holds the choices, which a Narrator keeps from the players. "Move on" is added for you.
=== hub ===
* (advised) [Ask the miller for advice] // * is offered once in a visit, and + every time
    > "You'll want the long pole from the orchard," she says. "And mind my ram. He thinks it's his moon now."
// With no Narrator, players see the choices. "noticed" keeps this one back until they have asked.
+ [Follow the miller's directions to the orchard # noticed: {advised}]
    > She points with a candlestick. You go by way of two stiles and somebody's leeks.
    // go_to sends the heroes to a site by name, with no card.
    -> go_to("orchard")
- -> hub

// Any fight ends here. Inky wants this knot in every site, even a peaceful one.
=== after_fight(who, how) ===
-> hub
