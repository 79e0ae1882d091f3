# Sourced after timing.sh: a 1280 x 720 display of the script's own, which ends with it.
mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
export DISPLAY=:$(head -n 1 "$scratch/display")
unset WAYLAND_DISPLAY
