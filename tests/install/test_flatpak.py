"""Builds the bundle, installs it and runs it, all in a private Flatpak installation.

The runtime is a stand-in made of this machine's Debian packages. So this proves the manifest and
the sandbox's permissions, and nothing about the GNOME runtime or the libraries that the manifest
downloads, which are taken from Debian too.
"""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

import build
import desktop
import harness

MANIFEST = json.loads(next((build.SOURCE / "flatpak").glob("*.json")).read_text())

PLATFORM = ["adwaita-icon-theme", "bash", "coreutils", "dash", "fonts-cantarell", "libadwaita-1-0",
            "libc-bin", "libjansson4", "librsvg2-common", "libzstd1", "xkb-data",
            "libkissfft-float131", "webp-pixbuf-loader"]
SDK = [*PLATFORM, "appstream-util", "desktop-file-utils", "gcc", "gettext", "libadwaita-1-dev",
       "libc6-dev", "libjansson-dev", "libxml2-utils", "libzstd-dev", "meson",
       "libkissfft-dev", "pkgconf"]

# Packages make these when they are installed.
GENERATED = ["usr/bin/cc", "usr/lib/*/gdk-pixbuf-2.0/*/loaders.cache", "usr/share/mime/**/*",
             "usr/share/glib-2.0/schemas/gschemas.compiled", "etc/fonts/conf.d/*"]


def with_dependencies(packages):
    listing = subprocess.check_output(
        ["dpkg-query", "-W", "-f", "${Package}\t${Depends},${Pre-Depends}\n"], text=True)
    needs = dict(line.split("\t") for line in listing.splitlines())
    found, waiting = set(), list(packages)
    while waiting:
        if (package := waiting.pop()) in needs and package not in found:
            found.add(package)
            waiting += re.findall(r"(?:^|[,|]) *([a-z0-9.+-]+)", needs[package])
    return found


def copy_packages(packages, usr):
    listing = subprocess.check_output(["dpkg-query", "-L", *with_dependencies(packages)], text=True)
    paths = [Path(line) for line in listing.splitlines() if line.startswith("/")]
    for path in paths + [path for pattern in GENERATED for path in Path("/").glob(pattern)]:
        copy = usr / str(path.parent.resolve() / path.name).removeprefix("/usr").lstrip("/")
        if os.path.lexists(copy) or "/share/doc/" in str(path) or not path.exists():
            continue
        if path.is_symlink() and path.parent != Path("/"):
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.symlink_to(path.resolve())
        elif path.is_file():
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(path.read_bytes())
            copy.chmod(path.stat().st_mode & 0o755)


class Flatpak(harness.WindowTest):
    def setUp(self):
        super().setUp()
        self.environment = harness.prepare(self.folder) | {
            "FLATPAK_USER_DIR": str(self.folder / "user"),
            "FLATPAK_SYSTEM_DIR": str(self.folder / "system")}

    def call(self, *command):
        return subprocess.check_output(command, env=self.environment, text=True)

    def install_stand_in(self, name, packages):
        folder, version = self.folder / name, MANIFEST["runtime-version"]
        copy_packages(packages, folder / "usr")
        (folder / "files").mkdir()
        (folder / "metadata").write_text(f"[Runtime]\nname={name}\n")
        self.call("ostree", "init", "--mode=bare-user-only", f"--repo={folder}/repo")
        self.call("flatpak", "build-export", "--runtime", folder / "repo", folder, version)
        self.call("flatpak", "remote-add", "--user", "--no-gpg-verify", name, folder / "repo")
        self.call("flatpak", "install", "--user", "--noninteractive", name, f"{name}//{version}")

    def write_offline_manifest(self):
        ours = MANIFEST["modules"][-1]
        sources = [each | {"path": str(build.SOURCE / "flatpak" / each["path"])}
                   for each in ours["sources"]]
        path = self.folder / f"{MANIFEST['id']}.json"
        path.write_text(json.dumps(MANIFEST | {"modules": [ours | {"sources": sources}]}))
        return path

    def test_bundle_installs_and_runs(self):
        self.install_stand_in(MANIFEST["runtime"], PLATFORM)
        self.install_stand_in(MANIFEST["sdk"], SDK)
        subprocess.run([build.SOURCE / "flatpak/build", self.folder / "out",
                        self.write_offline_manifest()], env=self.environment, check=True)
        self.call("flatpak", "install", "--user", "--noninteractive",
                  self.folder / "out/gridstep.flatpak")

        def inside(command, *args):
            return self.call("flatpak", "run", f"--command={command}", MANIFEST["id"], *args)

        answer = inside("gridstep-cli", "measure", "--from", "0,0", "--to", "4,-2", "--json")
        self.assertEqual(json.loads(answer)["distance"], 4)
        (self.folder / "private").touch()
        self.assertNotIn("private", inside("ls", self.folder))
        self.assertEqual(re.findall(r"(\w+):", inside("cat", "/proc/net/dev")), ["lo"])

        process = desktop.spawn(["flatpak", "run", "--die-with-parent", MANIFEST["id"]],
                                env=self.environment)
        self.addCleanup(process.kill)
        desktop.wait_for(lambda: "Gridstep" in desktop.xdotool("getactivewindow", "getwindowname",
                                                               check=False), "the window")
        desktop.xdotool("key", "ctrl+q")
        self.assertEqual(process.wait(desktop.TIMEOUT), 0)


if __name__ == "__main__":
    unittest.main()
