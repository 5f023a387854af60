import RindRing

// Holds a Sheet, which is made when it is first opened.
OnDemand {
    function open() {
        active = true;
        (item as Sheet).open();
    }

    active: false
    visible: false
}
