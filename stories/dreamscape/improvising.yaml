names:
  - Abel Thrupp
  - Annis
  - Barnaby Oake
  - Bettany
  - Cobb
  - Corisande
  - Dimity Vane
  - Dunstan
  - Ebba
  - Emmerich
  - Fabian Loam
  - Flick
  - Gammer Tace
  - Godwit
  - Hanne
  - Hugh Tolliver
  - Idony
  - Ishmer
  - Jessamy
  - Jory Pell
  - Kettle
  - Lisbet Marl
  - Lumley
  - Marrable
  - Mother Anker
  - Nym
  - Obed
  - Orsolya
  - Parfitt
  - Quillon
  - Rafe Sedge
  - Runa
  - Silas Mew
  - Sukey
  - Tamsin Roake
  - Teague
  - Ulric
  - Vesper
  - Widow Garlick
  - Zillah

strangers:
  - who: a lamplighter with no ladder
    manner: Looks upward while talking, and sighs.
    want: A leg up.
  - who: a bride in muddy boots
    manner: Brisk, and out of breath.
    want: Directions to any wedding but her own.
  - who: a boy carrying a door
    manner: Polite, from behind it.
    want: To find the house that it belongs to.
  - who: a retired executioner
    manner: Gentle. Glances at your collar.
    want: Someone to try his jam.
  - who: a nun with a fishing rod
    manner: Whispers, so as not to scare them.
    want: Bait, and no questions about the lack of water.
  - who: a herald who has lost his voice
    manner: Mouths grandly, then croaks one word.
    want: Somebody to shout the news for him.
  - who: a mapmaker walking backward
    manner: Contradicts the scenery.
    want: To have you stand still until you are drawn.
  - who: a very old page
    manner: Bows, and needs help coming up.
    want: To deliver a note that he was given at nine.
  - who: a beekeeper with one bee
    manner: Proud, and easily hurt.
    want: To hear it admired.
  - who: a soldier from the wrong war
    manner: Wary. Asks for passwords and then supplies them.
    want: To be told who won.
  - who: a washerwoman with a crown in her basket
    manner: Loud, and has seen everything.
    want: Something that shifts old blood.
  - who: a child in a judge's wig
    manner: Solemn, with a sniff.
    want: To find someone guilty before bedtime.
  - who: a ferryman far from water
    manner: Slow. Leans on his pole.
    want: A fare, however short the trip.
  - who: a cook with a covered dish
    manner: Hurried, and will not be peeked at.
    want: An honest opinion of the smell.
  - who: a twin on her own
    manner: Leaves the ends of sentences for someone else.
    want: To have them finished.
  - who: a tax collector in a nightshirt
    manner: Dignified, with cold ankles.
    want: One tenth of whatever you have, even if it is a bucket.
  - who: a knight stuck in his helmet
    manner: Booms, and faces slightly the wrong way.
    want: To have his nose scratched.
  - who: a shepherd of geese
    manner: Counts under her breath, and starts again if spoken to.
    want: The one that is missing.
  - who: a clockmaker with wet sleeves
    manner: Stops dead every so often, until nudged.
    want: To know the time, from anyone who is sure.
  - who: an actor dressed as a bear
    manner: Weary and beautifully spoken.
    want: His cue.
  - who: a midwife with a lantern
    manner: Calm, and rolls up her sleeves at everything.
    want: To learn who sent for her.
  - who: a thief returning things
    manner: Furtive, and ashamed of reforming.
    want: To slip something into your pocket unnoticed.
  - who: a bellringer with a length of rope
    manner: Shouts, and nods at whatever you say.
    want: A minute of real quiet.
  - who: a pilgrim on her way back
    manner: Kind, and a little disappointed.
    want: To spare you the trip.

details:
  - Your shadow arrives a moment after you do, and pretends that it was there all along.
  - A moth goes by in a dead straight line, like someone with an appointment.
  - There is a taste of honey and bitter herbs at the back of your tongue.
  - A single boot stands by itself, laced to the top. It is not one of yours.
  - Whatever you are not looking at seems to be a little less finished.
  - For the length of one breath, everything smells of candle smoke.
  - A small paper ticket is tied to the nearest thing, with a number on it.
  - Somebody coughs, a long way up, and a chair creaks.
  - A dandelion seed hangs at the height of your eyes, and keeps pace with you.
  - You have had a tune in your head for some time. Now something in the distance takes the second verse.

complications:
  - The light begins to go, from the edges inward. Whatever you mean to look at, look now.
  - A thread from your sleeve has caught on something far behind you. It goes taut, and then it is tugged twice.
  - Fog comes in at knee height. Something in it brushes past, turns, and comes back for another pass.
  - You get the hiccups. Each one is answered from somewhere close by.
  - The ground tilts by a few degrees, and everything loose sets off downhill, your things among them.
  - A handbell is coming this way, and a voice calling out your description. It is not flattering, but it is accurate.
  - Your left foot has sunk to the ankle in what was solid a moment ago. It is setting.
  - A small child takes hold of your hand, and says that you promised.
  - A gust brings a blizzard of written pages. One flaps past with your name on it, just within reach.
  - Everything goes silent, your own voice included. You can see the sound lying in a heap a few yards off.
