# The playground's page.

playground-channel = games
playground-player = You are
playground-language = Language
playground-welcome = This is hivewatch with pretend players. Type `/play hive computer:easy`, or `/play nightwatch opponent:Basil` and then switch player above to answer. `/help` teaches both games.
playground-placeholder = Type / for commands
playground-send = Send
playground-private = Only you can see this
playground-offline = The playground has stopped.
playground-no-command = That is not a command. Type / to see them.
playground-bad-value = choose one of the suggested values, or a file.
