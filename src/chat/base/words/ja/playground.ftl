# The playground's page.

playground-channel = 対局室
playground-player = あなた
playground-language = 言語
playground-welcome = 仮のプレイヤーでhivewatchを試せます。`/対局 ハイブ コンピューター:easy` と入力するか、`/対局 夜警 相手:Basil` と入力してから上でプレイヤーを切り替えて応じてください。ルールは `/ヘルプ` で読めます。
playground-placeholder = / でコマンドを表示
playground-send = 送信
playground-private = これはあなただけに表示されています
playground-offline = プレイグラウンドは終了しました。
playground-no-command = そのようなコマンドはありません。/ を入力すると一覧が出ます。
playground-bad-value = 候補の値かファイルを選んでください。
