# The welcome, the lobby, /home, and the panels that they lead to.

welcome = 🐝 **ハイブ**と**ハイドレンジアの夜警**を、空いた時間に1手ずつ遊べます。ボタンを押すと、自分だけに見える画面が開きます。
lobby-seats = **対局者を募集中**
lobby-events = **参加を受付中の大会**
take-seat-menu = 募集中の対局に参加…

command-home = 自分の対局も、ほかの機能も、ボタンで開けます
    .name = ホーム
home-waiting = { $count ->
        [0] あなたを待っている人はいません。
       *[other] **{ $count }局があなたを待っています。**
    }
button-home = ホーム
button-learn-any = 遊び方
button-play-computer = コンピューターと対局
button-play-someone = 人と対局
button-resume = { $game }の続き
button-my-games = 自分の対局（{ $count }）
button-profile = 戦績
button-leaders = ランキング
button-settings = 設定
button-help = ヘルプ

## Starting a game

start-computer = ゲームを選んでください。強さは、勝率が5割ほどになるよう成績に合わせて変わります。ほかの人には見えず、時間制限もありません。いつでも `/ホーム` から再開できます。
start-other-level = ほかの強さを選ぶ…
start-someone = **{ $terms }**
    相手を選んで挑戦するか、対局者を募集してください。どちらもこのチャンネルに投稿されます。
start-lobby-is = 相手を探すなら、ロビーの{ $channel }がおすすめです。
start-table = { $game }（{ $count }人）
start-game-menu = ゲームを変える…
start-clock-menu = 持ち時間を変える…
start-people-menu = 相手を選んで挑戦…
button-open-seat = 対局者を募集する
start-posted = 参加者がそろうと対局が始まります。手番が来たらお知らせします。

## Set up

button-set-up = 初期設定
set-up = **サーバーの設定**
    - ロビー：{ $lobby }
    - 公開メッセージの言語：{ $language }
    - 持ち時間：{ $clock }
    - ハイブの拡張：{ $expansions }
set-up-no-lobby = なし（ロビーには募集中の対局や大会の案内が載り、対局はスレッドで行われます）
set-up-ready = ✅ このチャンネルには、対局に必要な権限がそろっています。
set-up-pin = 📌 ここがロビーです。いつでも見つかるように、案内のメッセージをピン留めしてください。
set-up-not-a-channel = ロビーにできるのはテキストチャンネルだけです。そのチャンネルで `/ホーム` から開き直してください。
button-make-lobby = ここをロビーにする
button-close-lobby = ロビーをやめる
set-up-language-menu = 言語…
set-up-clock-menu = 持ち時間…
set-up-expansions-menu = ハイブの拡張…
