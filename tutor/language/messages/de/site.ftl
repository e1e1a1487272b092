site-open = Im Tutor öffnen
site-meanwhile = Die Regeln in Kürze
site-close = Schließen
site-loading = Dein Tutor ist unterwegs. Lies ruhig schon mal los.
site-starting = Gleich schlüpft dein Tutor …
site-stored = Ab jetzt läuft der Tutor auch ohne Internet.
site-download = Das Herunterladen hat nicht geklappt. Prüfe deine Verbindung.
    .button = Noch einmal
site-crash = Der Tutor ist stehen geblieben. Dein Fortschritt ist gespeichert. Passiert das wieder, aktualisiere deinen Browser.
    .button = Neu starten
site-not-stored = Das Herunterladen für unterwegs hat nicht geklappt. Du kannst trotzdem weitermachen.
    .button = Noch einmal
site-not-kept = Dein Browser wollte die Kartenliste nicht speichern. Sie bleibt nur, bis du diesen Tab schließt oder neu lädst.
site-update = Eine neue Version ist da. Dein Fortschritt bleibt erhalten.
    .button = Jetzt aktualisieren
site-other-tabs = Eine neue Version ist da. Schließe zuerst die anderen Tabs des Tutors.
    .button = Jetzt aktualisieren
site-incomplete = Ein Teil des Tutors ist noch nicht heruntergeladen. Prüfe deine Verbindung und versuch es noch einmal.

site-building = Die Website wird gebaut. Beim ersten Mal dauert das ein bis zwei Minuten.
site-written =
    Die Website liegt in { $folder }. Jeder Webspace kann sie ausliefern. So probierst du sie hier aus:
    python3 -m http.server --bind 127.0.0.1 --directory "{ $folder }"
site-unwritable = Die Website lässt sich nicht schreiben. { $place }: { $cause }.
error-site-folder-in-use = In { $folder } liegen andere Dateien. Nenne einen neuen oder leeren Ordner oder einen mit einer früheren Website.
error-site-no-node = Zum Bauen der Website brauchst du Node.js ab Version 18, aber „{ $program }“ fehlt. Installiere Node.js und versuch es noch einmal.
error-site-node-failed = Pyodide ist unter Node.js gescheitert. Nötig ist mindestens Version 18: { $cause }
error-site-no-pyodide = npm konnte Pyodide { $version } nicht holen. Prüfe deine Verbindung oder nenne mit --pyodide eine Kopie. npm meldet: { $cause }
error-site-other-pyodide = In { $folder } liegen nicht die Dateien von Pyodide { $version }. „npm install pyodide@{ $version }“ legt sie in node_modules/pyodide ab.
