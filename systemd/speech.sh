#!/bin/sh
# Installs espeak-ng from the system's own package sources, as soon as they can be reached.
# It leaves "begun" in its folder while dpkg is at work, and "done" once it is never to run again.
export DEBIAN_FRONTEND=noninteractive
cd "$STATE_DIRECTORY" || exit 1
look_every=${LOOK_EVERY_SECONDS:-30}
longest_pause=1800

mark() {
    sync && touch "$1" && sync "$1" .
}

get() {
    apt-get --quiet --yes --no-install-recommends --no-remove "$@"
}

is_installed() {
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' espeak-ng 2> /dev/null)" = installed ]
}

# Every package is on the card before the first is unpacked. So what a power cut interrupts is
# finished at the next boot, even if the network has gone by then.
unpack() {
    dpkg --configure --pending
    get --fix-broken install && get install espeak-ng
}

download() {
    # One source that cannot be reached makes the update fail, though another may have it.
    get update
    get --download-only install espeak-ng
}

finish() {
    mark done && rm -f begun
    exit
}

[ -e begun ] && unpack && finish
pause=$look_every
# A maker who does not want speech may make "done" while this waits.
until [ ! -e begun ] && { [ -e done ] || is_installed; }; do
    if [ -z "$(hostname --all-ip-addresses)" ]; then
        pause=$look_every
    elif download && mark begun && unpack; then
        break
    else
        pause=$((2 * pause < longest_pause ? 2 * pause : longest_pause))
        echo "espeak-ng could not be installed. The next try is in $pause seconds."
    fi
    sleep "$pause"
done
finish
