site-open = Open in the tutor
site-meanwhile = The rules in brief
site-close = Close
site-loading = Your tutor is on its way. Have a read in the meantime.
site-starting = Your tutor is about to hatch …
site-stored = From now on, the tutor works without the internet too.
site-download = The download didn't work. Check your connection.
    .button = Try again
site-crash = The tutor has stopped. Your progress is saved. If this happens again, update your browser.
    .button = Start again
site-not-stored = The download for offline use didn't finish. You can carry on as you are.
    .button = Try again
site-not-kept = Your browser has refused to store the card list. It lasts until you close or reload this tab.
site-update = A new version is ready. Your progress stays.
    .button = Update now
site-other-tabs = A new version is ready. Close the tutor's other tabs first.
    .button = Update now
site-incomplete = A part of the tutor hasn't been downloaded yet. Check your connection and try again.

site-building = Building the site. The first time takes a minute or two.
site-written =
    The site is in { $folder }. Any static host can serve it. To try it here:
    python3 -m http.server --bind 127.0.0.1 --directory "{ $folder }"
site-unwritable = The site can't be written. { $place }: { $cause }.
error-site-folder-in-use = { $folder } holds other files. Name a new or empty folder, or one with an earlier site.
error-site-no-node = Building the site needs Node.js 18 or later, and "{ $program }" wasn't found. Install Node.js and try again.
error-site-node-failed = Pyodide failed under Node.js, which must be version 18 or later: { $cause }
error-site-no-pyodide = npm couldn't fetch Pyodide { $version }. Check your connection, or name a copy with --pyodide. npm said: { $cause }
error-site-other-pyodide = { $folder } doesn't hold the files of Pyodide { $version }. "npm install pyodide@{ $version }" puts them in node_modules/pyodide.
