#!/usr/bin/env bash
# Tries an installed Semmai as a new user would, away from the checkout.
#
#     packaging/smoke.sh FOLDER    the folder that holds semmai and semmai-app
set -euo pipefail
semmai="$1/semmai" app="$1/semmai-app"
assets="$(cd "$(dirname "$0")/../assets" && pwd)"

cd "$(mktemp -d)"
mkdir essays writing
cp "$assets/samples/essay.txt" essays/
# Learning needs a thousand words.
printf '%s புத்தகம் படித்தார்கள்.\n' {அவர்கள்,மாணவர்கள்,ஆசிரியர்கள்,நண்பர்கள்,குழந்தைகள்,பெண்கள்}' '\
{நேற்று,காலையில்,மாலையில்,இரவில்}' '{வீட்டில்,பள்ளியில்,நூலகத்தில்,வகுப்பில்}' '{ஒரு,நல்ல,புதிய} >writing/diary.txt
# Nothing can be fetched from this mirror, so the runtime must be the installed one.
export SEMMAI_HOME="$PWD/home" SEMMAI_MIRROR=none
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT

echo "Checking and fixing"
status=0
"$semmai" check essays --format json >found.json || status=$?
[[ $status == 1 ]]
grep -q '"kind":"sandhi"' found.json
[[ "$(echo 'அதை கொண்டு வா.' | "$semmai" fix -)" == 'அதைக் கொண்டு வா.' ]]

echo "Reporting"
"$semmai" class essays --out class
[[ -s class/report.html ]]

echo "Learning"
"$semmai" learn writing --out learnt
[[ -s learnt/manifest.json ]]

echo "Starting the app"
SEMMAI_HOME="$PWD/app" "$app" essays/essay.txt &
sleep 15
kill -0 $!
[[ -s app/library.sqlite ]]
echo "All is well"
