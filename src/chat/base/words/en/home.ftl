# The welcome, the lobby, /home, and the panels that they lead to.

welcome = 🐝 I host **Hive** and **Night Watch of Hydrangea**, a move whenever you have a moment. Tap a button: only you see what opens.
lobby-seats = **Looking for players**
lobby-events = **Events taking entries**
take-seat-menu = Take an open seat…

command-home = Your games, and everything else, by tapping
    .name = home
home-waiting = { $count ->
        [0] Nobody is waiting for you.
        [one] **One game is waiting for you:**
       *[other] **{ $count } games are waiting for you:**
    }
button-home = Home
button-learn-any = Learn
button-play-computer = Play the computer
button-play-someone = Play someone
button-resume = Continue { $game }
button-my-games = My games ({ $count })
button-profile = Profile
button-leaders = Leaderboard
button-settings = Settings
button-help = Help

## Starting a game

start-computer = Choose a game. The level follows your results, so that you win about half. Only you see it, and there is no clock: `/home` brings it back whenever you like.
start-other-level = Another level…
start-someone = **{ $terms }**
    Challenge someone, or open a seat to anyone. Either is posted in this channel.
start-lobby-is = The lobby is { $channel }, where more people will see it.
start-table = { $game } for { $count }
start-game-menu = Change the game…
start-clock-menu = Change the clock…
start-people-menu = Challenge…
button-open-seat = Open a seat to anyone
start-posted = Done. The game begins when its seats are full, and I ping you on your turn.

## Set up

button-set-up = Set up
set-up = **Set up this server**
    - Lobby: { $lobby }
    - Language of public messages: { $language }
    - Clock: { $clock }
    - Hive's expansions: { $expansions }
set-up-no-lobby = none. A lobby keeps the card with its open seats and events, and gives each game a thread
set-up-ready = ✅ I have every permission that games need in this channel.
set-up-pin = 📌 This is the lobby. Please pin its card, so that members can always find it.
set-up-not-a-channel = Only a text channel can be the lobby. Open this panel in one, from `/home`.
button-make-lobby = Make this channel the lobby
button-close-lobby = Close the lobby
set-up-language-menu = Language…
set-up-clock-menu = Clock…
set-up-expansions-menu = Hive's expansions…
