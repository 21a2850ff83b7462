package prowl.jme;

import prowl.testkit.PublicApiCheck;

class PublicApiTest extends PublicApiCheck {}
