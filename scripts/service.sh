# Sourced after timing.sh: a service of the script's own on loopback.
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$scratch"' EXIT
now() { date +%s.%N; }

# start: sets api, once the service has drawn its first picture.
start() {
  local address
  : >"$scratch/log"
  ./rowhome serve --port 0 --data "$scratch/data" 2>"$scratch/log" >&2 &
  server=$!
  until address=$(grep -o 'http://[0-9.:]*' "$scratch/log"); do
    kill -0 "$server" 2>/dev/null || { cat "$scratch/log" >&2; exit 1; }
    sleep 0.02
  done
  api=$address/api/v1
  curl -fsS -o /dev/null "$api/cities/sample/preview.png"
}

stop() {
  kill "$server"
  wait "$server" || true
}

# The first start makes its class-data archive in the background.
settle() {
  until [[ -z $(find cli/target/run/cache -name "serve-*.jsa" -empty) ]]; do sleep 1; done
}

# upload EXTRACT: sets city to its address; field then reads its status.
upload() {
  curl -fsS --data-binary "@$1" "$api/cities?wait=true" >"$scratch/city"
  city=$api/cities/$(field id)
}
field() { grep -o "\"$1\":\"\?[0-9a-f]*" "$scratch/city" | awk -F'[:"]' 'NR == 1 { print $NF }'; }

memory() { echo "$1 | $(awk '/VmHWM/ { print int($2 / 1024) }' "/proc/$server/status") MB | | peak resident"; }
