// The static site is the same pages, joined first to a Parlor in this browser.
import "./connect";
import "../main";
