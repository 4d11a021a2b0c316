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
find-looking = 相手を探しています。対局が始まったらメンションでお知らせします。数時間かかることがあり、すでに対局や申し込みがある相手とは組まれません。
find-resting = 休暇やおやすみ時間が終わるまで、新しい対局は組まれません。
find-rules = -# 同じチャンネル・同じ持ち時間で登録した人と、自動で対局が始まります（おやすみ時間と休暇中を除く）。最初の手は3日以内（持ち時間が短ければその時間内）にお願いします。間に合わなかったときや開始直後に退出したときは、相手探しを一時停止します（夜警では負けになります）。時間切れのときと、30日間操作がないときも一時停止します。
find-in-lobby = 相手探しは、人が集まる{ $channel }で登録するのがおすすめです。
find-others = **ここで登録しているほかの人**
find-called-in = 🔔 { $channel }で対局者の募集があると、メンションでお知らせします（1日1回まで）。
find-menu = ゲームと局数を選ぶ…
find-choice = { $game }：同時に{ $count }局
find-clock-menu = 持ち時間を変える…
find-any-table = { $game }（2〜{ $most }人）
find-paired = 🔎 **相手探し**で、{ $game }（{ $names }）の対局が決まりました。専用のスレッドで行います。
find-first-move = 最初の手の期限は、長くても3日です。
find-leaving-pauses = 相手探しも一時停止します。
find-clock-too-short = 不在のときにも対局が始まるため、持ち時間は12時間以上にしてください。
find-in-channel = スレッドやフォーラムの投稿ではなく、テキストチャンネルで実行してください。対局はそのチャンネルのスレッドで行います。
find-hive-is-for-two = ハイブは2人用です。人数は指定しないでください。
find-dropped-out = ⏸️ 対局番号{ $number }で開始直後の退出か時間切れがあったため、{ $game }の相手探しを一時停止しています。
find-no-room = ⏸️ 対局番号{ $number }を行う場所がなかったため、{ $game }の相手探しを一時停止しています。ボットがスレッドを作れるか確認してください。
find-silent = ⏸️ 30日間操作がなかったため、{ $game }の相手探しを一時停止しています。
find-paused-for = ⏸️ { $names }の相手探しを一時停止しました。
button-find-resume = { $game }の相手探しを再開
button-find-stop = { $game }の相手探しをやめる
button-to-lobby = ロビーへ
button-seats-on = ここの募集通知を受け取る
button-seats-off = 募集通知を止める

button-avoid = 対局を避ける相手…
avoid = このリストの人とは相手探しで組まれず、その人の募集も通知されません。リストはほかの人には見えず、相手にも伝わりません。自分のデータを消去した人は、リストから外れます。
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
