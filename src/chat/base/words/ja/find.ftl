# /find, and open seats.

command-find = 実力の近い相手との対局を、自動で組み続けます
    .name = 相手探し
    .game = どのゲームか
    .games = 同時に進める局数。0でやめます
    .clock = 12時間以上（省略するとサーバーの既定）
    .players = 夜警の人数（省略すると2〜4人）
button-find = 相手探し
find-none = 🔎 **相手探し**　一度登録すると、実力の近い相手との対局が自動で組まれ続けます。今は登録がありません。
find-own = 🔎 **{ $terms }**：{ $channel }のスレッドで、レート戦を同時に{ $count }局まで組みます（現在{ $playing }局）。
find-rules = 同じチャンネル・同じ持ち時間で登録した人と、自動で対局が始まります（おやすみ時間と休暇中を除く）。最初の手は3日以内（持ち時間が短ければその時間内）にお願いします。最初の手を指さなかったとき、時間切れのとき、30日間操作がないときは一時停止します。
find-in-lobby = 相手探しは、人が集まる{ $channel }で登録するのがおすすめです。
find-others = **ここで登録しているほかの人**
find-called-in = 🔔 { $channel }で対局者の募集があると、メンションでお知らせします（1日1回まで）。
find-menu = ゲームと局数を選ぶ…
find-choice = { $game }：同時に{ $count }局
find-clock-too-short = 不在のときにも対局が始まるため、持ち時間は12時間以上にしてください。
find-hive-is-for-two = ハイブは2人用です。人数は指定しないでください。
find-dropped-out = ⏸️ 対局番号{ $number }で最初の手がなかったか時間切れになったため、{ $game }の相手探しを一時停止しています。
find-no-room = ⏸️ 対局番号{ $number }を行う場所がなかったため、{ $game }の相手探しを一時停止しています。ボットがスレッドを作れるか確認してください。
find-silent = ⏸️ 30日間操作がなかったため、{ $game }の相手探しを一時停止しています。
find-paused-for = ⏸️ { $names }の相手探しは、再開するまで一時停止します。
button-find-resume = { $game }の相手探しを再開
button-find-stop = { $game }の相手探しをやめる
button-to-lobby = ロビーへ
button-seats-on = ここの募集を知らせてもらう
button-seats-off = 募集のお知らせをやめる

button-avoid = 組まない相手…
avoid = このリストの人とは、相手探しで組まれません。リストはほかの人には見えず、相手にも伝わりません。
avoid-menu = 追加する…
avoid-remove-menu = リストから外す…
avoid-remove = { $number }番を外す
avoid-full = リストは{ $most }人までです。先に誰かを外してください。

button-find-manage = 全員の登録
find-all = このサーバーの登録：{ $count }件
find-end-menu = 登録を解除する人…
find-ended = { $name }の登録を解除しました。進行中の対局は続きます。
find-had-none = { $name }の登録はありません。

seat-called = 🔔 { $names }
seat-is-waiting = 同じ条件の募集がすでにあるため、あなたの募集はまだ出していません。
    { $game }
button-open-anyway = 別に募集する
