# Gathers the libraries' licence notices for scripts/package.
# shellcheck shell=bash

# Takes the target folder of a build with the "archives" profile, and the folder to fill.
gather_licences() {
  local built=$1 folder=$2 jar name
  mkdir -p "$folder"
  {
    cat <<'TEXT'
The libraries in lib and javafx are other people's work, unchanged, under the licences listed below.
Each has a folder here with the notices from its jar or, where the jar has none, with the copyright
lines of its sources. The licences' wording is in the .txt files beside this one, and the GPL with
the Classpath exception is in jol-core's folder. Each library's source code is published as the
"sources" jar of the Maven coordinates below.

The jar probes-agent contains copies of ASM and JOL, whose packages have been renamed.
LWJGL's native libraries contain GLFW (zlib licence), libffi (MIT licence), stb (public domain) and
Assimp. The file Assimp.txt names the holders of Assimp and of the libraries that are built into it.
An archive with its own Java has that runtime's notices in runtime/legal.
TEXT
    cat "$built/archives/THIRD-PARTY.txt"
  } >"$folder/README.txt"
  assimp_notices >"$folder/Assimp.txt"
  licence_text "$built" apache_v2 >"$folder/Apache-2.0.txt"
  licence_text "$built" bsd_3 >"$folder/BSD-3-Clause.txt"
  licence_text "$built" mit >"$folder/MIT.txt"

  for jar in "$built"/lib/*.jar "$built"/javafx/*.jar; do
    name=$(basename "$jar" .jar)
    # Only those on the list: neither our own jars, nor a platform's part of a library.
    if grep -qF ":${name%-*}:${name##*-} " "$folder/README.txt"; then
      notices_of "$jar" "$built/archives/sources/$name-sources.jar" "$folder/$name"
    fi
  done
  jar=$(echo "$built"/archives/sources/asm-*-sources.jar)
  notices_of "$jar" "$jar" "$folder/$(basename "$jar" -sources.jar)"
}

# The jars of Assimp's native libraries have no notices. These are from the sources of Assimp 6.0.5.
assimp_notices() {
  cat <<'TEXT'
Assimp          BSD-3-Clause  Copyright (c) 2006-2026, assimp team
Draco           Apache-2.0    Copyright 2016 The Draco Authors
Poly2Tri        BSD-3-Clause  Copyright (c) 2009-2022, Poly2Tri Contributors
earcut.hpp      ISC           Copyright (c) 2015, Mapbox
RapidJSON       MIT           Copyright (C) 2015 THL A29 Limited, a Tencent company, and Milo Yip
pugixml         MIT           Copyright (c) 2006-2026 Arseny Kapoulkine
OpenDDL-Parser  MIT           Copyright (c) 2014-2025 Kim Kulling
Open3DGC        MIT           Copyright (c) 2013 Khaled Mammou - Advanced Micro Devices, Inc.
  its coder     BSD-2-Clause  Copyright (c) 2004 Amir Said and William A. Pearlman
miniz           MIT           Copyright 2013-2014 RAD Game Tools and Valve Software
                              Copyright 2010-2014 Rich Geldreich and Tenacious Software LLC
zlib            Zlib          Copyright (C) Jean-loup Gailly and Mark Adler
MiniZip         Zlib          Copyright (C) 1998-2010 Gilles Vollant, 2009-2010 Mathias Svensson
Clipper         BSL-1.0       Copyright Angus Johnson 2010-2017
UTF8-CPP        BSL-1.0       Copyright 2006 Nemanja Trifunovic
TEXT
}

licence_text() {
  # shellcheck disable=SC2016
  sed 's/${copyright.years}, ${copyright.holder}/the holders named in each library'\''s folder/' \
    "$1/archives/META-INF/licenses/$2"/license.txt*
}

notices_of() {
  local jar=$1 sources=$2 folder=$3 notices
  mkdir "$folder"
  mapfile -t notices < <(unzip -Z1 "$jar" | grep -E '(LICENSE|NOTICE)(\.txt|\.md)?$')
  if [ ${#notices[@]} -gt 0 ]; then
    unzip -q -j "$jar" "${notices[@]}" -d "$folder"
  else
    unzip -p "$sources" '*.java' | tr -d '\r' |
      sed -n -E 's@^[ /*]*((Copyright |SPDX-License-Identifier|License terms|http.*/LICENSE$).*)@\1@p' |
      LC_ALL=C sort -u >"$folder/COPYRIGHT.txt"
    [ -s "$folder/COPYRIGHT.txt" ] || fail "There is no licence notice in $jar or in its sources."
  fi
}
