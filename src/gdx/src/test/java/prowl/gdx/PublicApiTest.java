package prowl.gdx;

import prowl.testkit.PublicApiCheck;

class PublicApiTest extends PublicApiCheck {}
