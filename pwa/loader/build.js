// What the build wrote on the loader's script tag: this build's id, its files, PyScript's settings and the
// two entry points.

export const build = JSON.parse(document.currentScript.dataset.build);

export const urlOf = (name) => new URL(build.files[name], location.href).href;
