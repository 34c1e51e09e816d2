// Any browser can run this, even one that cannot read the other scripts.

addEventListener("load", function () {
  var notice = document.getElementById("notice");
  var apology = document.getElementById("too-old");
  // The page's look is the first thing that the other scripts set.
  if (notice && apology && !document.documentElement.getAttribute("data-theme")) {
    notice.setAttribute("role", "alert");
    notice.textContent = apology.textContent;
  }
});
