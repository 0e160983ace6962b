#!/bin/bash
# `kohei play`, with a stand-in for FCEUX that keeps what it is given.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

kohei=$(realpath "$BUILD/checked/kohei")
cartridge=$(realpath "$BUILD/kohei.nes")
home="$scratch/a \"home\" of one's own"
rom=$home/.cache/kohei/play.nes
mkdir "$home" "$scratch/bin"
cd "$scratch" || exit

cat >bin/fceux <<'END'
#!/bin/sh
[ $# = 1 ] && /bin/cp "$1" played.nes
END
chmod +x bin/fceux
"$kohei" new room plain.room
"$kohei" pack plain.room --cartridge "$cartridge" -o packed.nes

# play DISPLAY ARGUMENT...
play() {
    rm -f played.nes
    env -i HOME="$home" PATH="$scratch/bin" DISPLAY="$1" "$kohei" play --cartridge "$cartridge" "${@:2}"
}

plays() {
    cp plain.room "./$1" && play stand-in -- "$1" && cmp played.nes packed.nes && [ ! -e oops ]
}

only_says_where() {
    play '' plain.room | grep -F "no display to play on. Open this in any NES emulator: $rom" &&
        [ ! -e played.nes ] && cmp "$rom" packed.nes
}

starts_nothing() {
    ! play stand-in bad.room && [ ! -e played.nes ] && cmp "$rom" packed.nes
}

# shellcheck disable=SC2016
for name in 'two words.room' "it's \"mine\".room" '-dash.room' '$(>oops);|*.room' 'Kōhei.ROOM'; do
    passes "it plays $name" plays "$name"
done
ends "a dashed name is explained" 2 "write './-dash.room'" play stand-in -dash.room
passes "with no display it says where the cartridge is" only_says_where
ends "and so it does with no emulator" 1 "any NES emulator: $rom" \
    play stand-in plain.room --emulator absent
ends "or one that fails" 1 "any NES emulator: $rom" play stand-in plain.room --emulator /bin/false
echo 'name: Nothing' >bad.room
passes "a bad level starts nothing" starts_nothing
ends "with no home it says so" 1 "set HOME" env -i "$kohei" play plain.room --cartridge "$cartridge"
