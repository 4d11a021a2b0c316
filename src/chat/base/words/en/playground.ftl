# The playground's page.

playground-channel = games
playground-direct = DM with the bot
playground-channels = Channel
playground-player = You are
playground-language = Language
playground-welcome = This is hivewatch, with eight pretend players. Amber is the admin. To play both sides, challenge someone, and switch player above to answer.
playground-placeholder = Type / for commands
playground-send = Send
playground-true = True yes on
playground-false = False no off
playground-private = Only you can see this
playground-offline = The playground is not answering. Trying again…
playground-unsent = That got no answer. See whether it took effect before you send it again.
playground-no-command = That is not a command. Type / to see them.
playground-unfinished = That is only the start of a command. Choose the rest from the suggestions.
playground-missing = This command also needs “{ $option }:”. { $about }
playground-repeated = “{ $option }” is given twice.
playground-bad-value = “{ $option }” cannot be “{ $text }”. Choose one of its suggestions.
playground-out-of-range = “{ $option }” takes a number from { $least } to { $most }.
playground-too-long = “{ $option }” takes at most { $most } characters.
playground-no-file = For “{ $option }”, choose a file above the box, and type nothing after the colon.
playground-stray = This command has no use for “{ $text }”, so nothing was sent.
playground-ambiguous = “{ $text }” could be for more than one option. Put one of these before it: { $options }
