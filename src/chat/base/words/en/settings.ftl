# /settings.

command-settings = Your own settings
    .name = settings
command-settings-show = Show your settings
    .name = show
command-settings-timezone = Set the time zone of your quiet hours
    .name = timezone
    .zone = A large city, a zone such as Asia/Tokyo, or an offset such as UTC+9
command-settings-quiet = Set hours with no reminders. The same hour twice turns them off
    .name = quiet
    .from = The hour that they start, such as 22
    .until = The hour that they end, such as 8
command-settings-reminders = Choose how you are reminded of your turn
    .name = reminders
    .by = How
command-settings-pings = Choose whether pings make a sound in your quiet hours
    .name = pings
    .when = When they make a sound
command-settings-confirm = Choose whether a tapped move waits for Confirm
    .name = confirm
    .ask = False plays it at once, unless it would lose or draw the game
command-settings-vacation = Stop your clocks of a day or more, for up to 21 days a year
    .name = vacation
    .days = How many days from now. 0 ends it, and gives back the rest
command-settings-challenges = Choose whether people can challenge you
    .name = challenges
    .allow = Whether they can
option-zone = zone
option-from = from
option-until = until
option-by = by
option-when = when
option-ask = ask
option-days = days
option-allow = allow
choice-channel = In the game's channel
choice-dm = By direct message, or else in the channel
choice-off = Off
choice-always = Always
choice-awake = Outside quiet hours

settings =
    Your settings, in every server:
    - Time zone: { $zone }, where it is now { $time }
    - Quiet hours: { $quiet }
    - Reminders: { $reminders }
    - Pings make a sound: { $pings }
    - Confirm before a move: { $confirm }
    - Challenges: { $challenges }
    - Vacation: { $vacation }. Left this year: { $left }
challenges-on = Allowed
challenges-off = Off
confirm-on = Always
confirm-off = Only with a warning
settings-zone-menu = Time zone…
settings-quiet-menu = Quiet hours…
settings-other-menu = Reminders, pings, Confirm, challenges…
settings-vacation-menu = Take a vacation…
set-vacation-end = End my vacation
set-reminders-channel = Remind me in the game's channel
set-reminders-dm = Remind me by direct message
set-reminders-off = Never remind me
set-pings-awake = Make no sound in my quiet hours
set-pings-always = Make a sound in my quiet hours too
set-confirm-on = Ask me to confirm every move
set-confirm-off = Play my moves without Confirm
set-challenges-on = Let people challenge me
set-challenges-off = Let nobody challenge me
button-forget = Erase my data
quiet-needs-zone = ⚠️ You have set no time zone, so these quiet hours are in UTC. Set yours with `/settings timezone`.
pings-need-quiet = ⚠️ You have no quiet hours, so every ping still makes a sound. Set them with `/settings quiet`.
vacation-until = until { $when }
vacation-used-up = You have used all 21 days of this year's vacation.
vacation-cut-short = ⚠️ This year's 21 days run out then, so a longer vacation is cut short there.
vacation-games-go-on = **A vacation will not stop these games**, so you can still lose them on time:
vacation-events-go-on = **These events allow no vacation**, and may start games for you meanwhile. You can leave one, or sit out a league's next season, on its card:
confirm-vacation = Start the vacation all the same?
typed-japan = japan jst
zone-unknown = I do not know the time zone “{ $text }”. Type the English name of a large city, a zone such as Europe/London, or an offset such as UTC+9.

command-settings-forget = Erase all that the bot has stored about you
    .name = forget
confirm-forget = **Erase you from every server?** This cannot be undone.
    - Your live games are resigned, and you leave your events.
    - Your name, settings, ratings, private games, explored lines, plans, reviews and puzzle results go.
    - Your opponents keep their games, against “A former player”.
    - Messages already posted keep your name, as do any threads that Discord will not let me rename.
forgotten = Your data has been erased. Messages that were already posted stay in Discord.
forgetting = Erasing your data has begun, and will finish by itself. Messages that were already posted stay in Discord.
being-forgotten = Your data is still being erased. You can play again as soon as that is done.
